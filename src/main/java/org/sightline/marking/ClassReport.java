package org.sightline.marking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.check.DoesNotCompile;
import org.sightline.check.Failure;
import org.sightline.check.Report;
import org.sightline.check.Suspicion;
import org.sightline.export.Csv;
import org.sightline.export.Exports;
import org.sightline.export.Pages;
import org.sightline.files.AtomicFile;
import org.sightline.files.FileFault;
import org.sightline.files.Inputs;
import org.sightline.files.ScenarioFiles;
import org.sightline.format.BadInput;
import org.sightline.format.Wording;
import org.sightline.world.setting.Settings;

/**
 * Writes a class's marks into a folder: a CSV, a page with a picture of each failure, and the
 * failures as scenarios.
 */
public final class ClassReport {
  public static final String PAGE = "report.html";

  private static final String MARKS = "marks.csv";

  public record Picture(String kind, String sentence, String figure, String scenario) {}

  public record Student(
      int number,
      String name,
      String verdict,
      String summary,
      String headline,
      List<DoesNotCompile.Complaint> complaints,
      List<String> remarks,
      List<Picture> pictures) {}

  private final List<Path> files;
  private final List<String> passedOver;
  private final int seed;
  private final Path folder;
  private final List<FileChecking.Mark> marks = new ArrayList<>();
  private final List<Student> students = new ArrayList<>();
  private final Csv csv =
      new Csv(
          "file",
          "verdict",
          "maps tried",
          "maps failed",
          "faults",
          "likely cause",
          "first message",
          "advice");
  private int studentsOnPage;

  public ClassReport(FileChecking.Found found, int seed, Path folder) throws BadInput {
    files = found.files();
    passedOver =
        found.passedOver().entrySet().stream()
            .filter(file -> !file.getKey().startsWith(folder))
            .map(file -> Wording.visible(nameOf(file.getKey()) + ": " + file.getValue()))
            .toList();
    this.seed = seed;
    this.folder = folder;
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw FileFault.cannotBe("made", folder.toString(), e);
    }
    Inputs.requireApart(folder.resolve(MARKS), files);
    Inputs.requireApart(folder.resolve(PAGE), files);
  }

  /** Saves the marks so far, so that an interruption loses none. */
  public void add(FileChecking.Mark mark) throws BadInput {
    marks.add(mark);
    students.add(studentOf(mark));
    AtomicFile.write(folder.resolve(MARKS), csv.bytes());
    // The page is large, so it is written again only when it has grown by a tenth.
    if (marks.size() == files.size() || marks.size() > 1.1 * studentsOnPage) {
      studentsOnPage = marks.size();
      int left = files.size() - marks.size();
      AtomicFile.write(
          folder.resolve(PAGE),
          Pages.fill(
              "report.html",
              Map.of(
                  "students",
                  students,
                  "seed",
                  seed,
                  "passedOver",
                  passedOver,
                  "tally",
                  tally(marks) + (left == 0 ? "" : ", and " + left + " not marked here"))));
    }
  }

  /** Also adds its row to the CSV. */
  private Student studentOf(FileChecking.Mark mark) throws BadInput {
    Report report = mark.report();
    String name = Wording.visible(nameOf(mark.file()));
    int number = marks.size();
    if (report == null) {
      csv.row(name, "unreadable", 0, 0, "", "", mark.error(), "");
      return new Student(
          number, name, "unreadable", mark.error(), "", List.of(), List.of(), List.of());
    }
    String verdict = Settings.spelling(report.verdict());
    String headline =
        report.suspicions().stream().map(Suspicion::headline).collect(Collectors.joining(" "));
    csv.row(
        name,
        verdict,
        report.tried(),
        report.failed(),
        report.failures().stream()
            .map(failure -> Settings.spelling(failure.flaw()))
            .collect(Collectors.joining(" ")),
        headline,
        Stream.concat(
                report.complaints().stream().map(String::valueOf),
                report.failures().stream().map(Failure::sentence))
            .findFirst()
            .orElse(""),
        String.join(" ", report.advice()));
    return new Student(
        number,
        name,
        verdict,
        report.summary(),
        headline,
        report.complaints(),
        Stream.concat(
                report.suspicions().stream().map(Suspicion::sentence), report.advice().stream())
            .toList(),
        pictures(report, number));
  }

  /** As in "12 of 30 files correct". */
  public static String tally(List<FileChecking.Mark> marks) {
    return marks.stream()
            .map(FileChecking.Mark::report)
            .filter(report -> report != null && report.verdict() == Report.Verdict.CORRECT)
            .count()
        + " of "
        + Wording.count(marks.size(), "file")
        + " correct";
  }

  /** Its path without the folders that all the files share, which leaves the student's name. */
  private String nameOf(Path named) {
    Path file = named.toAbsolutePath().normalize();
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .filter(
            shared ->
                files.stream()
                    .allMatch(other -> other.toAbsolutePath().normalize().startsWith(shared)))
        .findFirst()
        .map(shared -> shared.relativize(file))
        .orElse(file)
        .toString();
  }

  private List<Picture> pictures(Report report, int student) throws BadInput {
    List<Picture> pictures = new ArrayList<>();
    for (Failure failure : report.failures()) {
      String kind = Settings.spelling(failure.flaw());
      String scenario = "failure-" + student + "-" + kind + ".json";
      Inputs.requireApart(folder.resolve(scenario), files);
      ScenarioFiles.write(failure.scenario(), folder.resolve(scenario));
      pictures.add(
          new Picture(
              failure.heading(),
              failure.sentence(),
              Exports.figure(failure.end(), 700, 280),
              scenario));
    }
    return pictures;
  }
}
