package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.Failure;
import org.sightline.course.exercise.NoExercise;
import org.sightline.course.export.Exports;
import org.sightline.course.export.Pages;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Questions;
import org.sightline.course.homework.Task;
import org.sightline.course.homework.TaskMark;
import org.sightline.course.homework.TraceNotes;
import org.sightline.course.marking.upload.Owner;
import org.sightline.files.FileStems;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Wording;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.setting.Settings;

/** Makes a page for each student, which names no other student and needs no other file. */
final class FeedbackPages {
  static final String FOLDER = "feedback/";
  private static final String SIDE_BY_SIDE =
      " Your search is on the left, with its cells numbered in the order expanded, and A* is on the"
          + " right.";

  /** A failure, as the template reads it. The scenario is a file in Base64. */
  public record Picture(
      String heading, String sentence, String figure, String name, String scenario) {}

  public record Part(
      String heading,
      String score,
      String message,
      List<String> details,
      List<Picture> pictures,
      @Nullable Trace trace) {}

  /** The search that the student had to trace, and how it should have gone. */
  public record Trace(String figure, List<String> rules, List<String> steps) {}

  private final Assignment assignment;

  private final List<String> names = new ArrayList<>();

  FeedbackPages(Assignment assignment, List<Owner> students) {
    this.assignment = assignment;
    FileStems stems = new FileStems("student");
    for (Owner student : students) {
      names.add(FOLDER + stems.take((student.name() + " " + student.id()).strip()) + ".html");
    }
  }

  /** Returns the path of each student's page, in order, from the folder of the marks. */
  List<String> names() {
    return names;
  }

  byte[] page(StudentMark mark) {
    List<Part> parts = new ArrayList<>();
    mark.tasks().forEach(task -> parts.add(part(parts.size() + 1, task, mark.typedId())));
    return Pages.fill(
        "feedback.html",
        Map.of(
            "title", assignment.heading(),
            "name", Wording.visible(mark.student().name()),
            "total", mark.total(),
            "held", mark.held().isPresent(),
            "notes", mark.notes().stream().map(Wording::visible).toList(),
            "parts", parts));
  }

  private static Part part(int number, TaskMark mark, String typedId) {
    return new Part(
        number + ". " + mark.task().heading(),
        TaskMark.outOf(mark.score(), mark.task().points()),
        Wording.visible(mark.lead()),
        mark.details().stream().map(Wording::visible).toList(),
        mark.failures().stream().map(failure -> picture(failure, mark.task())).toList(),
        typedId.isEmpty() || mark.isFull() ? null : traceOf(mark.task(), typedId));
  }

  private static Picture picture(Failure failure, Task task) {
    byte[] scenario = ScenarioWriter.text(failure.scenario()).getBytes(UTF_8);
    return new Picture(
        failure.fault() + ", on " + Wording.count(failure.times(), "map"),
        failure.sentence() + (task.type() == Task.Type.PATHFINDER ? SIDE_BY_SIDE : ""),
        Exports.figure(failure.end(), 700, 280),
        Settings.spelling(failure.flaw()) + ".json",
        Base64.getEncoder().encodeToString(scenario));
  }

  private static @Nullable Trace traceOf(Task task, String typedId) {
    if (task instanceof QuestionTask asking && task.type() == Task.Type.TRACE) {
      try {
        Questions questions = Questions.of(asking, typedId);
        TraceNotes notes = new TraceNotes(questions);
        return new Trace(
            Exports.figure(
                Topics.ALL.debug(questions.scenario()).at(Position.endOf(0), null), 560, 380),
            questions.rules(),
            notes.expanded(questions.asked().size()));
      } catch (NoExercise saidInTheMessage) {
        return null;
      }
    }
    return null;
  }
}
