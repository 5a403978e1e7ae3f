package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.course.check.Submissions;
import org.sightline.files.ScenarioFiles;

class CheckCommandTest {
  @TempDir Path folder;

  private void handIn(String student, byte[] content) throws IOException {
    Files.write(
        Files.createDirectories(folder.resolve("class/" + student)).resolve("Mine.java"), content);
  }

  @Test
  void aClassIsMarkedInOrderWithAReport() throws Exception {
    Charset utf8 = StandardCharsets.UTF_8;
    handIn(
        "=a",
        ("// café\n" + Submissions.correct("LazyDeletion").text())
            .getBytes(StandardCharsets.ISO_8859_1));
    handIn(
        "b",
        ("\uFEFF"
                + Submissions.beginningWith(
                    "if (start.equals(goal)) throw new Error(\"<script>\");"))
            .getBytes(utf8));
    handIn("c", "class <img> {".getBytes(utf8));
    Path report = folder.resolve("report");
    Shell shell = Shell.sightline("check", folder.resolve("class"), "--output", report, "--json");

    assertThat(shell.status()).isEqualTo(1);
    assertThat(List.of(shell.json(0), shell.json(1), shell.json(2)))
        .extracting(line -> line.get("verdict").asText())
        .containsExactly("correct", "wrong", "does-not-compile");
    assertThat(shell.json(1).at("/faults/0/kind").asText()).isEqualTo("crash");
    assertThat(shell.json(1).at("/faults/0/tiles").toString()).isEqualTo("[\".\"]");
    assertThat(shell.json(2).at("/errors/0/line").asInt()).isEqualTo(1);
    assertThat(Files.readAllLines(report.resolve("marks.csv")))
        .hasSize(4)
        .element(1)
        .asString()
        .contains("'=a", ",correct,1400,0,");
    assertThat(report.resolve("report.html"))
        .content(utf8)
        .contains("1 of 3 files correct", "<svg", "&lt;script&gt;")
        .doesNotContain("<script", "<img");
    assertThat(ScenarioFiles.read(report.resolve("failure-2-crash.json")).bookmarks()).hasSize(1);
  }

  @Test
  void whatIsNoPathfinderIsBadInput() throws IOException {
    Shell.sightline("check", folder).assertRefused("there is no .java or .py file in this folder");
    Shell.sightline("check", folder.resolve("Gone.java")).assertRefused("there is no such file");
    Shell.sightline("check", Files.writeString(folder.resolve("a.txt"), "a"))
        .assertRefused("must end in .java, .py or .ipynb");
    Shell.sightline("run", Files.writeString(folder.resolve("A.java"), "a"))
        .assertRefused("never runs code");
  }
}
