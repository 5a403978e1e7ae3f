package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.cli.Shell.sightline;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Jvm;
import org.sightline.Main;
import org.sightline.course.logger.Logger;

class LoggerCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "Python, sightline_log.py, Python",
    "py, sightline_log.py, Python",
    "c++, sightline_log.hpp, C++",
    "CPP, sightline_log.hpp, C++",
    "java, SightlineLog.java, Java",
    "js, sightline_log.js, JavaScript",
    "c#, SightlineLog.cs, C#",
    "godot, sightline_log.gd, GDScript"
  })
  void aFolderGetsTheLoggerUnderItsUsualName(String typed, String name, String language) {
    assertThat(sightline("logger", typed, "--output", folder).out())
        .startsWith("Wrote " + folder.resolve(name) + ": the logger for " + language + ",");
    assertThat(folder.resolve(name)).content().contains("Sightline logger for " + language);
  }

  @Test
  @Tag("slow")
  void withNoOutputTheLoggerGoesIntoTheCurrentFolder() throws Exception {
    Process process = Jvm.running(Main.class, "logger", "py").directory(folder.toFile()).start();
    assertThat(process.waitFor()).isZero();
    assertThat(folder.resolve("sightline_log.py")).hasContent(Logger.PYTHON.text());
  }

  @ParameterizedTest
  @EnumSource
  void anOlderLoggerIsReplaced(Logger logger) throws Exception {
    Path file = Files.writeString(folder.resolve("mine.txt"), logger.text().substring(0, 200));
    JsonNode answer = sightline("logger", logger.language(), "-o", file, "--json").json(0);
    assertThat(answer.get("file").asText()).isEqualTo(logger.fileName());
    assertThat(answer.get("output").asText()).isEqualTo(file.toString());
    assertThat(file).hasContent(logger.text());
  }

  @Test
  void aGameIsKeptEvenIfItMentionsTheLogger() throws Exception {
    String text = "# My game uses the Sightline logger for Python.\n";
    Path game = Files.writeString(folder.resolve("game.py"), text);
    sightline("logger", "python", "-o", game).assertRefused("this would replace a file");
    assertThat(game).hasContent(text);
  }

  @Test
  void aMistypedFolderDoesNotBecomeAFile() {
    sightline("logger", "python", "-o", folder.resolve("gmae")).assertRefused("cannot be saved");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anUnknownLanguageIsToldTheKnownOnes() {
    Shell shell = sightline("logger", "lua", "-o", folder);
    shell.assertRefused("has no logger");
    assertThat(shell.err()).contains("python", "c++", "javascript", "c#", "gdscript");
  }
}
