package org.sightline.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.time.StopWatch;
import org.sightline.course.check.Language;
import org.sightline.course.check.Starters;
import org.sightline.course.exercise.NoExercise;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Questions;
import org.sightline.course.homework.Task;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.session.question.Prediction;
import org.sightline.world.format.BadInput;

/**
 * Marks the example for a class with the {@code mark} command, from its zip to the last page of
 * feedback.
 */
final class MarkingBenchmark {
  private static final int STUDENTS = 120;
  private static final int SMALL_CLASS = 50;
  private static final Path EXAMPLE = Path.of("examples/homework/homework.json");
  private static final Path PATHFINDERS = Path.of("src/test/resources/pathfinders");
  private static final List<String> THIS_BUILD =
      List.of("-cp", System.getProperty("java.class.path"), "org.sightline.Main");

  private MarkingBenchmark() {}

  /** The peer is the jar in {@code -Dreleased}, which should be a release that confines no code. */
  static void measure(Report report) throws IOException, BadInput {
    double seconds = secondsToMark(STUDENTS, THIS_BUILD);
    String measure = "Marking " + STUDENTS + " students, a tenth of them endless";
    String released = System.getProperty("released", "");
    if (released.isEmpty()) {
      report.note(measure, seconds, " s", "-Dreleased=JAR compares it with another build");
    } else {
      double before = secondsToMark(STUDENTS, List.of("-jar", released));
      report.atMost(
          measure + ", over the released jar",
          1.75,
          seconds / before,
          " times",
          Report.against(seconds, before, "s"));
    }
  }

  static void measureGrowth(Report report) throws IOException, BadInput {
    double small = secondsToMark(SMALL_CLASS, THIS_BUILD);
    double large = secondsToMark(10 * SMALL_CLASS, THIS_BUILD);
    report.atMost(
        "Marking " + 10 * SMALL_CLASS + " students, over " + SMALL_CLASS,
        12,
        large / small,
        " times",
        Report.against(large, small, "s"));
  }

  private static double secondsToMark(int students, List<String> program)
      throws IOException, BadInput {
    Path folder = Files.createTempDirectory("sightline-marking");
    try {
      Path zip = folder.resolve("class.zip");
      writeClass(AssignmentFiles.read(EXAMPLE), students, zip);
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(program);
      command.addAll(List.of("mark", "" + EXAMPLE, "" + zip, "-o", "" + folder.resolve("marks")));
      StopWatch watch = StopWatch.createStarted();
      new ProcessBuilder(command)
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
      watch.stop();
      requireHalfFull(folder.resolve("marks/marks.csv"), students);
      return watch.getDuration().toMillis() / 1000.0;
    } catch (NoExercise none) {
      throw new Refusal(none.getMessage());
    } finally {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  private static void requireHalfFull(Path marks, int students) throws IOException {
    try (CSVParser table =
        CSVParser.parse(marks, UTF_8, CSVFormat.DEFAULT.builder().setHeader().get())) {
      List<CSVRecord> rows = table.getRecords();
      long full = rows.stream().filter(row -> row.get("total").equals(row.get("out of"))).count();
      if (rows.size() != students || full != students / 2) {
        throw new Refusal(
            full + " of " + rows.size() + " students have full points, and half should");
      }
    }
  }

  /**
   * Half write Java and half Python. Of every ten, five are right, four have a bug, and one never
   * ends.
   */
  private static void writeClass(Assignment assignment, int students, Path file)
      throws IOException, NoExercise {
    String python = Files.readString(PATHFINDERS.resolve("astar.py"));
    String java = Files.readString(PATHFINDERS.resolve("LazyDeletion.java"));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int student = 0; student < students; student++) {
        boolean inJava = student / 10 % 2 == 0;
        String code =
            switch (student % 10) {
              case 0 ->
                  inJava
                      ? java.replace("g.put(start, 0.0);", "while (start != null) {}")
                      : student / 20 % 2 == 0
                          ? python.replace("closed = set()", "while True: pass")
                          : python.replace("cell = parent[cell]", "pass");
              case 1, 2 -> Starters.of(inJava ? Language.JAVA : Language.PYTHON);
              case 3 ->
                  inJava
                      ? java.replace("grid.cost(", "0.5 * grid.cost(")
                      : python.replace("cost + math.dist", "cost + 2 * math.dist");
              case 4 ->
                  inJava
                      ? java.replace("return List.of();", "throw new IllegalStateException();")
                      : python.replace("path[::-1]", "path");
              default -> inJava ? java : python;
            };
        String own = "Student " + student + "_" + student + "_assignsubmission_file/";
        zip.putNextEntry(new ZipEntry(own + (inJava ? "Mine.java" : "astar.py")));
        zip.write(code.getBytes(UTF_8));
        zip.putNextEntry(new ZipEntry(own + "work.json"));
        zip.write(answers(assignment, "s" + student).text().getBytes(UTF_8));
      }
    }
  }

  private static HandIn answers(Assignment assignment, String student) throws NoExercise {
    HandIn work = HandIn.blank(assignment, student);
    for (Task task : assignment.tasks()) {
      if (task instanceof QuestionTask asking) {
        Questions questions = Questions.of(asking, student);
        work =
            work.with(
                task,
                new HandIn.Work(
                    questions.version(),
                    questions.asked().stream().map(Prediction::solution).toList(),
                    ""));
      }
    }
    return work;
  }
}
