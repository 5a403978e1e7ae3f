package org.sightline.course.logger;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the lessons' recordings to the games that they are said to come from. */
@Tag("slow")
class ExampleGamesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "PYTHON, patrol.py, 01-fourth-waypoint.jsonl",
    "CPP, chase.cpp, 02-cut-corner.jsonl",
    "JAVA, Guard.java, 03-one-threshold.jsonl"
  })
  void aGameWritesItsLessonsRecording(Logger logger, String game, String recording)
      throws Exception {
    assertThat(Game.build(logger, Path.of("examples/games", game), folder).run()).isEmpty();
    assertThat(folder.resolve("run.jsonl"))
        .hasSameBinaryContentAs(Path.of("scenarios/11-recordings", recording));
  }
}
