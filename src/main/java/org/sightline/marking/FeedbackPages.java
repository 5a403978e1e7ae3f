package org.sightline.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.export.Exports;
import org.sightline.export.Pages;
import org.sightline.files.AtomicFile;
import org.sightline.files.FileFault;
import org.sightline.files.FileStems;
import org.sightline.format.BadInput;
import org.sightline.format.ScenarioWriter;
import org.sightline.format.Wording;
import org.sightline.homework.Assignment;
import org.sightline.homework.TaskMark;
import org.sightline.marking.upload.Owner;
import org.sightline.world.setting.Settings;

/** A page for each student, which names no other and needs no other file. */
final class FeedbackPages {
  private static final String FOLDER = "feedback";

  /** As the template reads them. A scenario is its file as Base64. */
  public record Picture(
      String heading, String sentence, String figure, String name, String scenario) {}

  public record Part(
      String heading, String score, String message, List<String> details, List<Picture> pictures) {}

  private final Assignment assignment;
  private final Path folder;
  private final List<String> names = new ArrayList<>();

  FeedbackPages(Assignment assignment, List<Owner> students, Path parent) throws BadInput {
    this.assignment = assignment;
    folder = parent.resolve(FOLDER);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw FileFault.cannotBe("made", folder.toString(), e);
    }
    FileStems stems = new FileStems("student");
    students.forEach(
        student -> names.add(stems.take((student.name() + " " + student.id()).strip()) + ".html"));
  }

  String addressOf(int student) {
    return FOLDER + "/" + names.get(student);
  }

  void write(int student, StudentMark mark) throws BadInput {
    AtomicFile.write(
        folder.resolve(names.get(student)),
        Pages.fill(
            "feedback.html",
            Map.of(
                "title",
                assignment.title().isBlank() ? "Homework" : assignment.title(),
                "name",
                Wording.visible(mark.student().name()),
                "total",
                mark.total(),
                "notes",
                mark.notes().stream().map(Wording::visible).toList(),
                "parts",
                IntStream.range(0, mark.tasks().size())
                    .mapToObj(i -> part(i + 1, mark.tasks().get(i)))
                    .toList())));
  }

  private static Part part(int number, TaskMark mark) {
    return new Part(
        number + ". " + mark.task().heading(),
        TaskMark.outOf(mark.score(), mark.task().points()),
        Wording.visible(withoutRepeats(mark)),
        mark.details().stream().map(Wording::visible).toList(),
        mark.failures().stream()
            .map(
                failure ->
                    new Picture(
                        failure.fault() + ", on " + Wording.count(failure.times(), "map"),
                        failure.sentence(),
                        Exports.figure(failure.end(), 700, 280),
                        Settings.spelling(failure.flaw()) + ".json",
                        Base64.getEncoder()
                            .encodeToString(
                                ScenarioWriter.text(failure.scenario()).getBytes(UTF_8))))
            .toList());
  }

  /** The message has to stand alone in a table, but here its details follow it. */
  private static String withoutRepeats(TaskMark mark) {
    String message = mark.message();
    for (String detail : mark.details()) {
      message =
          message.replace(" " + StringUtils.substringBefore(detail.replace(". ", ".\n"), "\n"), "");
    }
    return message;
  }
}
