package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Report;
import org.sightline.course.check.Suspicion;
import org.sightline.course.export.Csv;
import org.sightline.course.export.Exports;
import org.sightline.course.export.Pages;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.setting.Settings;

/**
 * Writes a class's marks into a folder: a CSV, a page with a picture of each failure, and the
 * failures as scenarios.
 */
public final class ClassReport implements AutoCloseable {
  public static final String PAGE = "report.html";

  private static final String MARKS = "marks.csv";
  private static final String HEADINGS =
      "file,verdict,maps tried,maps failed,faults,likely cause,first message,advice";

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
  private final OutputFolder folder;
  private final String confinement;
  private final List<FileChecking.Mark> marks = new ArrayList<>();
  private final List<Student> students = new ArrayList<>();
  private final Path shared;

  /** The {@code confinement} is a sentence that says how the code was confined. */
  public ClassReport(FileChecking.Found found, int seed, String confinement, Path folder)
      throws BadInput {
    files = found.files();
    shared = sharedFolder(files);
    this.confinement = confinement;
    passedOver =
        found.passedOver().entrySet().stream()
            .filter(file -> !file.getKey().startsWith(folder))
            .map(file -> Wording.visible(nameOf(file.getKey()) + ": " + file.getValue()))
            .toList();
    this.seed = seed;
    this.folder =
        new OutputFolder(folder, "check", List.of(MARKS, PAGE), ClassReport::looksOwn, files);
    this.folder.write(MARKS, new Csv((Object[]) HEADINGS.split(",", -1)).bytes());
  }

  private static boolean looksOwn(String text) {
    return text.startsWith("file,verdict,maps tried")
        || text.contains(Failure.TITLE)
        || (text.contains(Pages.SIGNATURE) && text.contains("<title>Pathfinders: "));
  }

  /** Adds a file's mark, and saves its row at once so that an interruption loses no rows. */
  public void add(FileChecking.Mark mark) throws BadInput {
    marks.add(mark);
    students.add(studentOf(mark));
  }

  /** Replaces any earlier report, and returns what the teacher should know of that. */
  public List<String> finish() throws BadInput {
    Map<String, Object> values =
        Map.of(
            "students", students,
            "seed", seed,
            "passedOver", passedOver,
            "tally", tally(marks),
            "confinement", confinement);
    folder.write(PAGE, Pages.fill("report.html", values));
    return folder.finish(
        folder.filesIn("").stream()
            .filter(name -> name.matches("failure-\\d+-[a-z-]+\\.json"))
            .toList());
  }

  @Override
  public void close() {
    folder.close();
  }

  private void row(Object... values) throws BadInput {
    folder.write(MARKS, Csv.line(values).getBytes(UTF_8), StandardOpenOption.APPEND);
  }

  /** Returns a file's part of the page, and adds the file's row to the CSV. */
  private Student studentOf(FileChecking.Mark mark) throws BadInput {
    Report report = mark.report();
    String name = Wording.visible(nameOf(mark.file()));
    int number = marks.size();
    if (report == null) {
      row(name, "unreadable", 0, 0, "", "", mark.error(), "");
      return new Student(
          number, name, "unreadable", mark.error(), "", List.of(), List.of(), List.of());
    }
    String verdict = Settings.spelling(report.verdict());
    String headline =
        report.suspicions().stream().map(Suspicion::headline).collect(Collectors.joining(" "));
    row(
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
        String.join(" ", report.adviceAndRemarks()));
    return new Student(
        number,
        name,
        verdict,
        report.summary(),
        headline,
        report.complaints(),
        Stream.of(
                report.notes().stream(),
                report.suspicions().stream().map(Suspicion::sentence),
                report.adviceAndRemarks().stream())
            .flatMap(part -> part)
            .toList(),
        pictures(report, number));
  }

  /** Returns words such as "12 of 30 files correct". */
  public static String tally(List<FileChecking.Mark> marks) {
    long correct =
        marks.stream().filter(mark -> mark.report() != null && mark.report().isFaultless()).count();
    return correct + " of " + Wording.count(marks.size(), "file") + " correct";
  }

  /** Returns a file's path without the folders that all share, which leaves the student's name. */
  private String nameOf(Path named) {
    Path file = named.toAbsolutePath().normalize();
    return (file.startsWith(shared) ? shared.relativize(file) : file).toString();
  }

  private static Path sharedFolder(List<Path> files) {
    List<Path> whole = files.stream().map(file -> file.toAbsolutePath().normalize()).toList();
    return Stream.iterate(whole.get(0).getParent(), Objects::nonNull, Path::getParent)
        .filter(folder -> whole.stream().allMatch(file -> file.startsWith(folder)))
        .findFirst()
        .orElse(Path.of(""));
  }

  private List<Picture> pictures(Report report, int student) throws BadInput {
    List<Picture> pictures = new ArrayList<>();
    for (Failure failure : report.failures()) {
      String kind = Settings.spelling(failure.flaw());
      String scenario = "failure-" + student + "-" + kind + ".json";
      folder.write(scenario, ScenarioWriter.text(failure.scenario()).getBytes(UTF_8));
      String figure = Exports.figure(failure.end(), 700, 280);
      pictures.add(new Picture(failure.heading(), failure.sentence(), figure, scenario));
    }
    return pictures;
  }
}
