package org.sightline.course.marking;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Language;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.CodeMark;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.Task;
import org.sightline.course.homework.TaskMark;
import org.sightline.course.marking.upload.Upload;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Python;
import org.sightline.course.process.Terms;
import org.sightline.course.process.source.Companions;
import org.sightline.course.process.source.SourceTree;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Marks one student's programs. Each task takes the best of them. */
final class CodeMarker {
  /** The most files that are run. Each takes seconds, and a folder may be full of drafts. */
  private static final int MOST_PROGRAMS = 12;

  private static final Comparator<TaskMark> BEST_FIRST =
      Comparator.comparingDouble((TaskMark mark) -> -mark.score())
          .thenComparingInt(mark -> mark.doubts().size());

  private final List<CodeTask> tasks;
  private final Python python;
  private final HandIns handIns;
  private final List<String> notes;
  private final Terms terms = Terms.ofMarker();
  private final Map<String, List<TaskMark>> marks = new HashMap<>();
  private final List<String> overTheLimit = new ArrayList<>();

  /** The marker adds what it has to say to the {@code notes}. */
  CodeMarker(Assignment assignment, Python python, HandIns handIns, List<String> notes) {
    tasks =
        assignment.tasks().stream()
            .filter(CodeTask.class::isInstance)
            .map(CodeTask.class::cast)
            .toList();
    this.python = python;
    this.handIns = handIns;
    this.notes = notes;
  }

  /** Runs the programs. Throws {@link BadInput} only if one needs Python, and there is none. */
  void run(Upload upload) throws BadInput {
    Companions files = new Companions(SourceTree.of(upload.sources(), upload.data()));
    List<String> all = files.pathfindersAmong(List.copyOf(upload.sources().keySet()));
    List<String> likely = all.stream().filter(files::seemsToBeOne).toList();
    List<String> notRun = new ArrayList<>(all);
    Set<String> fromThePage = new LinkedHashSet<>();
    tasks.forEach(task -> fromThePage.add(handIns.workOn(task).python()));
    fromThePage.removeIf(String::isBlank);
    for (String text : fromThePage) {
      String name = Language.PYTHON.usualFileName(new Source(".py", text).isBehaviour());
      run(new Source(name, StringUtils.left(text, Source.MOST_CHARACTERS)));
    }
    int programsLeft = Math.max(MOST_PROGRAMS, tasks.size());
    // A pathfinder of its own shape cannot be told from its text, so with no other, every file is
    // tried.
    boolean lacksPathfinder =
        tasks.stream().anyMatch(task -> task.challenge() == null)
            && likely.stream().allMatch(path -> files.sourceOf(path).as(false).isEmpty());
    for (String path :
        likely.isEmpty() || lacksPathfinder
            ? Stream.concat(likely.stream(), all.stream()).distinct().toList()
            : likely) {
      if (tasks.stream().allMatch(this::isFull)) {
        break;
      }
      if (programsLeft-- > 0) {
        notRun.remove(path);
        run(files.sourceOf(path));
      } else if (likely.contains(path)) {
        overTheLimit.add(path);
      }
    }
    if (!notRun.isEmpty()) {
      notes.add(
          (tasks.stream().allMatch(this::isFull)
                  ? "Not needed, so not run: "
                  : "Not run as a program of its own: ")
              + Wording.someOf(notRun)
              + ".");
    }
  }

  private boolean isFull(CodeTask task) {
    return marks.getOrDefault(task.id(), List.of()).stream()
        .anyMatch(mark -> mark.isFull() && mark.doubts().isEmpty());
  }

  private void run(Source files) throws BadInput {
    if (tasks.stream().allMatch(task -> task.take(files).isEmpty())) {
      String kind = files.isBehaviour() ? "behaviour" : "pathfinder";
      notes.add(files.name() + " is a " + kind + ", which no task asks for.");
    }
    Map<Source, List<CodeTask>> wanted = new LinkedHashMap<>();
    for (CodeTask task : tasks) {
      task.take(files)
          .filter(any -> !isFull(task))
          .ifPresent(source -> wanted.computeIfAbsent(source, any -> new ArrayList<>()).add(task));
    }
    for (Map.Entry<Source, List<CodeTask>> each : wanted.entrySet()) {
      for (TaskMark mark : mark(each.getKey(), each.getValue())) {
        marks.computeIfAbsent(mark.task().id(), any -> new ArrayList<>()).add(mark);
      }
    }
  }

  private List<TaskMark> mark(Source source, List<CodeTask> wanted) throws BadInput {
    try (CompiledCode code =
        new CompiledCode(source, python, terms, new Prober.Wishes(wanted.get(0).rules(), ""))) {
      if (source.isBehaviour()) {
        List<TaskMark> earned = new ArrayList<>();
        for (CodeTask task : wanted) {
          Report report =
              code.check(requireNonNull(task.challenge()), Checker.USUAL_SEED, share -> {});
          earned.add(CodeMark.ofChallenge(task, source, report));
        }
        return earned;
      }
      Map<ChosenRules, Report> reports = new HashMap<>();
      List<TaskMark> earned = new ArrayList<>();
      for (CodeTask task : wanted) {
        Fit fit = code.fit(task.rules());
        earned.add(
            code.using(
                program ->
                    CodeMark.of(
                        task,
                        source,
                        program,
                        reports.computeIfAbsent(
                            task.rules(),
                            rules ->
                                Checker.check(fit, program, Checker.USUAL_SEED, share -> {})))));
      }
      return earned;
    } catch (DoesNotCompile refusal) {
      return wanted.stream()
          .map(task -> CodeMark.ofUncompiled(task, source, Report.of(refusal)))
          .toList();
    } catch (UncheckedIOException ofTheMachine) {
      String cause = StringUtils.uncapitalize(ofTheMachine.getMessage());
      String why = source.name() + " could not be run here: " + cause + ".";
      return wanted.stream()
          .map(task -> TaskMark.withoutFile(task, why).doubting(List.of(why)))
          .toList();
    }
  }

  /**
   * Returns the task's best mark. Short of full points, it takes the doubts of every program, since
   * any of them might have done better on another machine.
   */
  TaskMark best(CodeTask task) {
    List<TaskMark> all = marks.getOrDefault(task.id(), List.of());
    String ifNone =
        task.type() == Task.Type.CHALLENGE
            ? "No behaviour, with a function or method called think, was handed in."
            : "No .py or .java file, and no Python from the page, was handed in.";
    TaskMark best = all.stream().min(BEST_FIRST).orElse(TaskMark.withoutFile(task, ifNone));
    if (best.isFull()) {
      return best;
    }
    List<String> doubts = new ArrayList<>();
    all.forEach(mark -> doubts.addAll(mark.doubts()));
    if (handIns.workOn(task).version().equals(task.version())) {
      doubts.add(
          "The page gave their Python full points for "
              + task.id()
              + ", and this machine does not.");
    }
    if (!overTheLimit.isEmpty()) {
      doubts.add("There were too many programs to run " + Wording.someOf(overTheLimit) + ".");
    }
    return best.doubting(doubts);
  }
}
