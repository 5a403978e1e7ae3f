package org.sightline.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.time.StopWatch;
import org.sightline.check.Language;
import org.sightline.check.Starters;
import org.sightline.format.BadInput;
import org.sightline.homework.Assignment;
import org.sightline.homework.HandIn;
import org.sightline.homework.QuestionTask;
import org.sightline.homework.Questions;
import org.sightline.homework.Task;
import org.sightline.marking.AssignmentFiles;
import org.sightline.marking.ClassMarking;
import org.sightline.marking.StudentMark;
import org.sightline.marking.upload.Uploads;
import org.sightline.process.Python;
import org.sightline.question.Prediction;
import org.sightline.question.exercise.NoExercise;

/** Marks the example for a class, from its zip to the last page of feedback. */
final class MarkingBenchmark {
  private static final int STUDENTS = 120;
  private static final Path EXAMPLE = Path.of("examples/homework/homework.json");
  private static final Path PATHFINDERS = Path.of("src/test/resources/pathfinders");

  private MarkingBenchmark() {}

  static void measure(Report report) throws IOException, BadInput {
    Path folder = Files.createTempDirectory("sightline-marking");
    try {
      Assignment assignment = AssignmentFiles.read(EXAMPLE);
      Path zip = folder.resolve("class.zip");
      writeClass(assignment, zip);
      StopWatch watch = StopWatch.createStarted();
      try (Uploads uploads = Uploads.ofClass(zip, List.of())) {
        List<StudentMark> marks =
            ClassMarking.mark(
                assignment,
                uploads,
                Python.onThePath(),
                folder.resolve("marks"),
                (mark, done, students) -> {});
        long full = marks.stream().filter(mark -> mark.score() == mark.outOf()).count();
        if (marks.size() != STUDENTS || full != STUDENTS / 2) {
          throw new Refusal(
              full + " of " + marks.size() + " students have full points, and half should");
        }
      }
      report.atMost(
          "Marking " + STUDENTS + " students, a tenth of them endless",
          240,
          watch.getDuration().toMillis() / 1000.0,
          " s",
          Runtime.getRuntime().availableProcessors() + " cores");
    } catch (NoExercise none) {
      throw new Refusal(none.getMessage());
    } finally {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  /**
   * Half write Java and half Python. Of every ten, five are right, four have a bug, and one never
   * ends.
   */
  private static void writeClass(Assignment assignment, Path file) throws IOException, NoExercise {
    String python = Files.readString(PATHFINDERS.resolve("astar.py"));
    String java = Files.readString(PATHFINDERS.resolve("LazyDeletion.java"));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int student = 0; student < STUDENTS; student++) {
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
    HandIn work = new HandIn(assignment.title(), student, 0, Map.of());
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
