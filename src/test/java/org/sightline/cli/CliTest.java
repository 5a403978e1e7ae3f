package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.cli.Shell.sightline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
  @Test
  void opensTheWindowWhenNoCommandIsNamed() {
    assertThat(sightline().windows()).containsExactly(Optional.empty());
    assertThat(sightline("@a.json").windows()).containsExactly(Optional.of(Path.of("@a.json")));
  }

  @Test
  void aMistypedCommandOpensNoWindow() {
    sightline("serch").assertRefused("did you mean \"search\"?");
    sightline("serch", "a.map", "--from", "0,0").assertRefused("did you mean \"search\"?");
    sightline("a.json", "b.json").assertRefused("b.json");
    sightline("a.json", "run", "b.json").assertRefused("The command must come before a.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"search", "scen", "run", "convert"})
  void everyCommandHasHelp(String command) {
    Shell help = sightline(command, "--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("Usage: sightline " + command, "--json");
    assertThat(sightline("--help").out()).contains(command);
  }

  @Test
  void tellsItsVersion() {
    assertThat(sightline("--version").out()).startsWith("Sightline ");
  }

  @Test
  void convertsAMapAndKeepsTheOutputWhenTheInputIsBad(@TempDir Path folder) throws IOException {
    Path map =
        Files.writeString(folder.resolve("a.map"), "type octile\nheight 1\nwidth 2\nmap\n.T");
    Path out = folder.resolve("out.json");
    assertThat(sightline("convert", map, "--output", out, "--json").json(0).get("width").asInt())
        .isEqualTo(2);
    sightline("convert", folder.resolve("gone.map"), "--output", out).assertRefused("gone.map");
    sightline("convert", out, "--output", map).assertRefused("must end in .json");
    assertThat(Files.readString(out))
        .isEqualTo("{\n  \"format\": 2,\n  \"tiles\": [\n    \".#\"\n  ]\n}\n");
  }
}
