package org.sightline.course.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sightline.Programs.onPath;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The formatter, the linter and the type checker of Sightline's own Python. Each is skipped unless
 * it is on the path, or -Dsightline.pythonTools=true.
 */
@Tag("slow")
class PythonSourceTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "black --check --diff --line-length 120",
        "pyflakes3",
        "mypy --strict --python-version 3.9 --cache-dir target/mypy"
      })
  void theToolFindsNothing(String tool) throws Exception {
    assertFindsNothing(
        tool,
        "src/main/resources/org/sightline/course/check",
        "src/main/resources/org/sightline/course/process");
    // The logger is checked apart, because a module in course/check has the same name.
    assertFindsNothing(tool, "src/main/resources/org/sightline/course/logger", "examples/games");
  }

  /**
   * A phone's editor shows 43 columns. Exhibits have no type hints, so mypy has little to check.
   */
  @ParameterizedTest
  @ValueSource(strings = {"black --check --diff --line-length 43", "pyflakes3"})
  void theToolFindsNothingInTheExhibits(String tool) throws Exception {
    assertFindsNothing(tool, "scenarios");
  }

  private static void assertFindsNothing(String tool, String... folders) throws Exception {
    List<String> command = new ArrayList<>(List.of(tool.split(" ")));
    assumeTrue(Boolean.getBoolean("sightline.pythonTools") || onPath(command.get(0)).isPresent());
    command.addAll(List.of(folders));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String findings = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(findings).isZero();
  }
}
