package org.sightline.course.homework;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.marking.AssignmentFiles;

/** Which of a teacher's edits leave the answers that students have given as they were. */
class QuestionsVersionTest {
  @TempDir Path folder;

  private static Questions questions(Assignment assignment, String task) throws Exception {
    return Questions.of((QuestionTask) assignment.task(task).orElseThrow(), "s1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          quiz | overestimate.json | "answer": 2 | "answer": 3 | true
          quiz | overestimate.json | is not admissible? | is NOT admissible | true
          quiz | overestimate.json | [160, 0] | [170, 0] | true
          quiz | overestimate.json | is not admissible | is admissible | false
          quiz | overestimate.json | "5", "8" | "8", "5" | false
          quiz | overestimate.json | "h": 4 | "h": 5 | false
          quiz | overestimate.json | "h": 8 | "h": 5.5 | false
          quiz | overestimate.json | "cost": 5 | "cost": 7 | false
          quiz | overestimate.json | When h is too high | A high h | true
          quiz | overestimate.json | Think the rest | Work the rest | true
          quiz | overestimate.json | "searches" | "searchTree": true, "searches" | true
          by-hand | roads.json | "at": [0, | "at": [10, | true
          """)
  void answersStillFit(String task, String file, String old, String replacement, boolean fit)
      throws Exception {
    FileUtils.copyDirectory(Path.of("examples/homework").toFile(), folder.toFile());
    Path assignment = folder.resolve("homework.json");
    String inThePage = questions(AssignmentFiles.read(assignment).withoutKey(), task).version();
    String text = Files.readString(folder.resolve(file));
    assertThat(text).contains(old);
    Files.writeString(folder.resolve(file), text.replace(old, replacement));
    assertThat(
            questions(AssignmentFiles.read(assignment), task)
                .fits(new HandIn.Work(inThePage, List.of(), "")))
        .isEqualTo(fit);
  }
}
