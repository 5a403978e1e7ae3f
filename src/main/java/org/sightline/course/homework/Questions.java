package org.sightline.course.homework;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sightline.course.exercise.Exercise;
import org.sightline.course.exercise.NoExercise;
import org.sightline.course.exercise.SheetRules;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.topic.Topics;
import org.sightline.topic.search.ExpansionByHand;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;

/**
 * The questions of one task for one student, in order. The page and the marker each work them out
 * from the student's id.
 *
 * @param bookmarks in a lesson, the index of the bookmark at which each question is asked
 * @param rules what a student must be told in order to do a trace
 */
public record Questions(
    QuestionTask task,
    Scenario scenario,
    List<Prediction> asked,
    List<Integer> bookmarks,
    List<String> rules) {
  /** Spreads ids that differ in one digit over the seeds. */
  private static final int GOLDEN = 0x9E3779B9;

  public static Questions of(QuestionTask task, String student) throws NoExercise {
    if (task.type() == Task.Type.TRACE) {
      Exercise exercise =
          Exercise.of(task.scenario(), (student + " " + task.id()).hashCode() * GOLDEN, 1, Set.of())
              .get(0);
      List<String> rules = SheetRules.onScreen(exercise);
      Scenario variant =
          exercise.scenario().withTitle(task.heading()).withNotes(String.join("\n\n", rules));
      return new Questions(
          task,
          variant,
          ExpansionByHand.ofFirstSearch(Topics.ALL.debug(variant)),
          List.of(),
          rules);
    }
    Debuggee run = Topics.ALL.debug(task.scenario());
    List<Prediction> asked = new ArrayList<>();
    List<Integer> bookmarks = new ArrayList<>();
    for (int i = 0; i < task.scenario().bookmarks().size(); i++) {
      Bookmark bookmark = task.scenario().bookmarks().get(i);
      Question question = bookmark.question();
      if (question != null) {
        LanePosition place = LanePosition.of(bookmark);
        Optional<Prediction> found =
            Topics.ALL.predictions().of(question, run, run.at(place.position(), place.lane()));
        if (found.isPresent()) {
          asked.add(found.get());
          bookmarks.add(i);
        }
      }
    }
    return new Questions(task, task.scenario(), asked, bookmarks, List.of());
  }

  /** Returns the digest that is kept beside a student's answers. */
  public String version() {
    return QuestionsVersion.of(this);
  }

  /** Whether the work answers these very questions. */
  public boolean fits(HandIn.Work work) {
    return work.version().equals(version())
        || work.version().equals(QuestionsVersion.ofFirstRelease(this));
  }

  /** Marks a student's answers. Each question earns the same share of the points. */
  public TaskMark mark(HandIn.Work work) {
    boolean isTrace = task.type() == Task.Type.TRACE;
    String noun = isTrace ? "step" : "question";
    if (work.answers().isEmpty()) {
      return TaskMark.ofAnswers(
          task, 0, "No " + noun + " was answered.", List.of(), Set.of("Not begun in the page"));
    }
    int answered = Math.min(asked.size(), work.answers().size());
    double earned = 0;
    int right = 0;
    List<String> details = new ArrayList<>();
    Set<String> mistakes = new LinkedHashSet<>();
    for (int i = 0; i < answered; i++) {
      Prediction question = asked.get(i);
      Prediction.Answer answer = work.answers().get(i);
      Map<String, Boolean> parts = question.parts(answer);
      List<String> wrong =
          parts.entrySet().stream()
              .filter(part -> !part.getValue())
              .map(Map.Entry::getKey)
              .toList();
      earned += 1 - wrong.size() / (double) parts.size();
      if (wrong.isEmpty()) {
        right++;
      } else if (isTrace) {
        details.add("Step " + (i + 1) + ": " + question.judge(answer).reason());
        wrong.forEach(part -> mistakes.add("A wrong " + part + " at some step"));
      } else {
        String label = "Question " + (i + 1) + ", “" + question.prompt() + "”";
        details.add(label + ": " + chosen(question, answer) + question.judge(answer).reason());
        mistakes.add(label);
      }
    }
    String message = right + " of " + Wording.count(asked.size(), noun);
    message += earned > right ? " wholly right, with part marks for others" : " right";
    if (answered < asked.size()) {
      mistakes.add("Not finished");
      message += ", and " + (asked.size() - answered) + " not answered";
    }
    return TaskMark.ofAnswers(
        task, TaskMark.share(task, earned / asked.size()), message + ".", details, mistakes);
  }

  private static String chosen(Prediction question, Prediction.Answer answer) {
    return answer.option() >= 0 && answer.option() < question.options().size()
        ? "You chose “" + question.options().get(answer.option()).label() + "”. "
        : "";
  }
}
