package org.sightline.marking;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.check.Checker;
import org.sightline.check.DoesNotCompile;
import org.sightline.check.Language;
import org.sightline.check.Report;
import org.sightline.check.Source;
import org.sightline.format.BadInput;
import org.sightline.format.Wording;
import org.sightline.homework.Assignment;
import org.sightline.homework.CodeMark;
import org.sightline.homework.CodeTask;
import org.sightline.homework.HandIn;
import org.sightline.homework.QuestionTask;
import org.sightline.homework.Questions;
import org.sightline.homework.Task;
import org.sightline.homework.TaskMark;
import org.sightline.marking.upload.Owner;
import org.sightline.marking.upload.Upload;
import org.sightline.marking.upload.Uploads;
import org.sightline.process.CompiledCode;
import org.sightline.process.Python;
import org.sightline.process.source.Companions;
import org.sightline.process.source.SourceTree;
import org.sightline.question.exercise.NoExercise;

/** Marks one student's files. Every score is worked out here, from their answers and their code. */
final class StudentMarker {
  /** Each takes seconds, and a folder may be full of drafts. */
  private static final int MOST_FILES = 3;

  private static final int MOST_NAMED = 5;
  private static final String NOTHING = "Nothing to mark";

  private final Assignment assignment;
  private final Python python;
  private final Upload upload;
  private final @Nullable HandIn handIn;
  private final List<String> notes = new ArrayList<>();

  private StudentMarker(Assignment assignment, Python python, Upload upload) {
    this.assignment = assignment;
    this.python = python;
    this.upload = upload;
    // One for another assignment may have been handed in beside the right one.
    handIn =
        upload.handIns().stream()
            .max(
                Comparator.comparing((HandIn each) -> each.assignment().equals(assignment.title()))
                    .thenComparingDouble(HandIn::saved))
            .orElse(null);
  }

  /** Throws {@link BadInput} only if it needs a Python, and there is none. */
  static StudentMark mark(Assignment assignment, Python python, Uploads uploads, Owner student)
      throws BadInput {
    Upload upload;
    try {
      upload = uploads.of(student);
    } catch (BadInput refusal) {
      String why = "Nothing was marked. " + refusal.getMessage() + ".";
      return new StudentMark(
          student,
          "",
          assignment.tasks().stream().map(task -> TaskMark.nothing(task, why, NOTHING)).toList(),
          List.of(why));
    }
    return new StudentMarker(assignment, python, upload).mark(student);
  }

  private StudentMark mark(Owner student) throws BadInput {
    upload.faults().forEach(fault -> notes.add(fault + "."));
    if (handIn != null && upload.handIns().size() > 1) {
      notes.add("Of " + upload.handIns().size() + " files from the page, the latest was marked.");
    }
    if (handIn != null && !handIn.assignment().equals(assignment.title())) {
      notes.add("Their file from the page is for " + Wording.quoted(handIn.assignment()) + ".");
    }
    if (!upload.unused().isEmpty()) {
      notes.add("Not marked: " + someOf(upload.unused()) + ".");
    }
    Map<String, TaskMark> ofCode = markCode();
    List<TaskMark> marks =
        assignment.tasks().stream()
            .map(
                task ->
                    task instanceof QuestionTask questions
                        ? markAnswers(questions)
                        : ofCode.getOrDefault(
                            task.id(),
                            TaskMark.nothing(
                                task,
                                task.type() == Task.Type.CHALLENGE
                                    ? "No behaviour, with a function or method called think, was"
                                        + " handed in."
                                    : "No .py or .java file, and no Python from the page, was"
                                        + " handed in.",
                                NOTHING)))
            .toList();
    return new StudentMark(student, handIn == null ? "" : handIn.student(), marks, notes);
  }

  private static String someOf(List<String> paths) {
    return String.join(", ", paths.subList(0, Math.min(MOST_NAMED, paths.size())))
        + (paths.size() > MOST_NAMED ? " and " + (paths.size() - MOST_NAMED) + " more" : "");
  }

  private TaskMark markAnswers(QuestionTask task) {
    if (handIn == null) {
      return TaskMark.nothing(
          task,
          "No answers were handed in: the file from the assignment's page is missing.",
          NOTHING);
    }
    try {
      Questions questions = Questions.of(task, handIn.student());
      HandIn.Work work = handIn.workOn(task);
      if (!work.answers().isEmpty() && !work.version().equals(questions.version())) {
        notes.add(
            "The answers to "
                + task.id()
                + " were given under another id, or to another version of the task.");
      }
      return questions.mark(work);
    } catch (NoExercise none) {
      notes.add("No variant of " + task.id() + " could be made for their id, so mark it yourself.");
      return TaskMark.nothing(task, StringUtils.capitalize(none.getMessage()) + ".", NOTHING);
    }
  }

  /** Each task takes the best of their files. */
  private Map<String, TaskMark> markCode() throws BadInput {
    List<CodeTask> tasks =
        assignment.tasks().stream()
            .filter(CodeTask.class::isInstance)
            .map(CodeTask.class::cast)
            .toList();
    Map<String, TaskMark> best = new HashMap<>();
    for (Source source : tasks.isEmpty() ? List.<Source>of() : sources(tasks)) {
      for (TaskMark mark :
          markCode(source, tasks.stream().filter(task -> task.takes(source)).toList())) {
        best.merge(
            mark.task().id(),
            mark,
            (earlier, later) -> later.score() > earlier.score() ? later : earlier);
      }
      if (best.size() == tasks.size()
          && best.values().stream().allMatch(mark -> mark.score() == mark.task().points())) {
        break;
      }
    }
    return best;
  }

  private List<TaskMark> markCode(Source source, List<CodeTask> tasks) throws BadInput {
    if (tasks.isEmpty()) {
      notes.add(
          source.name()
              + " is a "
              + (source.isBehaviour() ? "behaviour" : "pathfinder")
              + ", which no task asks for.");
      return List.of();
    }
    try (CompiledCode code = new CompiledCode(source, python)) {
      if (source.isBehaviour()) {
        return tasks.stream()
            .map(
                task ->
                    CodeMark.ofChallenge(
                        task,
                        source,
                        code.check(
                            requireNonNull(task.challenge()), Checker.USUAL_SEED, share -> {})))
            .toList();
      }
      return code.using(
          program -> {
            Report report = Checker.check(source, program, Checker.USUAL_SEED, share -> {});
            return tasks.stream().map(task -> CodeMark.of(task, source, program, report)).toList();
          });
    } catch (DoesNotCompile refusal) {
      return tasks.stream()
          .map(task -> CodeMark.ofUncompiled(task, source, Report.of(refusal)))
          .toList();
    }
  }

  private List<Source> sources(List<CodeTask> tasks) {
    Companions files = new Companions(SourceTree.of(upload.sources()));
    List<String> all = files.pathfindersAmong(List.copyOf(upload.sources().keySet()));
    List<String> likely = all.stream().filter(files::seemsToBeOne).toList();
    List<String> marked =
        (likely.isEmpty() ? all : likely)
            .stream().limit(Math.max(MOST_FILES, tasks.size())).toList();
    if (marked.size() < all.size()) {
      notes.add(
          "Not run: " + someOf(all.stream().filter(path -> !marked.contains(path)).toList()) + ".");
    }
    Stream<Source> ofPage =
        tasks.stream()
            .map(task -> handIn == null ? "" : handIn.workOn(task).python())
            .filter(text -> !text.isBlank())
            .distinct()
            .map(
                text ->
                    new Source(
                        Language.PYTHON.usualFileName(),
                        StringUtils.left(text, Source.MOST_CHARACTERS)));
    return Stream.concat(marked.stream().map(files::sourceOf), ofPage).toList();
  }
}
