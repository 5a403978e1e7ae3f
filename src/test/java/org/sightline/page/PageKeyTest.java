package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.course.export.site.AssignmentSite;
import org.sightline.course.marking.AssignmentFiles;

@Tag("slow")
class PageKeyTest {
  @TempDir Path folder;

  private String page(boolean practice, UnaryOperator<String> change) throws Exception {
    Path own = Files.createTempDirectory(folder, "homework");
    FileUtils.copyDirectory(Path.of("examples/homework").toFile(), own.toFile());
    Path lesson = own.resolve("overestimate.json");
    Files.writeString(lesson, change.apply(Files.readString(lesson)));
    Path file = own.resolve("homework.json");
    Files.writeString(
        file,
        Files.readString(file).replace("\"lesson\"", "\"lesson\", \"practice\": " + practice));
    return Files.readString(
        AssignmentSite.write(AssignmentFiles.read(file), file, own.resolve("site"), null));
  }

  private static String withAnotherKey(String lesson) {
    return lesson
        .replace("\"answer\": 2", "\"answer\": 3")
        .replace("\"nodes\": [\"P\"]", "\"nodes\": [\"Q\", \"S\"]")
        .replace("From P the goal is 3 away", "Look again");
  }

  @Test
  void twoAssignmentsThatDifferOnlyInTheirKeyGiveOneSite() throws Exception {
    assertThat(page(false, lesson -> lesson))
        .isEqualTo(page(false, PageKeyTest::withAnotherKey))
        .doesNotContain("costs only 5");
  }

  @Test
  void theSiteIsNotWrittenWhereTheKeyWouldBePublishedWithIt() throws Exception {
    Path own = folder.resolve("course/week-2");
    FileUtils.copyDirectory(Path.of("examples/homework").toFile(), own.toFile());
    Path file = own.resolve("homework.json");
    for (Path target : List.of(own, own.getParent())) {
      assertThatThrownBy(() -> AssignmentSite.write(AssignmentFiles.read(file), file, target, null))
          .hasMessageContaining("holds the assignment's answers");
    }
  }

  @Test
  void aTaskForPracticeKeepsItsKey() throws Exception {
    assertThat(page(true, PageKeyTest::withAnotherKey)).contains("Look again");
  }
}
