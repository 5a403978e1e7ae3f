package org.sightline.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.Main;

@Timeout(120)
@Tag("slow")
class LauncherTest {
  @TempDir Path folder;

  /** Runs a jar that stands for the built one, and has the tests' class path. */
  private Process start(List<String> options, String... args) throws IOException {
    Manifest manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    main.put(
        Attributes.Name.CLASS_PATH,
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(Collectors.joining(" ")));
    Path jar = folder.resolve("my sightline.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Duser.home=" + folder, "-Dglass.platform=Monocle", "-Dmonocle.platform=Headless"));
    command.addAll(options);
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  @Test
  void theJarOpensItsFileInOneJvmAndSaysNothing() throws Exception {
    Path map = Files.writeString(folder.resolve("a map.json"), "{\"format\":1,\"tiles\":[\"..\"]}");
    Process first = start(List.of("-Dprism.order=sw"), map.toString());
    try {
      Path recent = folder.resolve(".sightline/recent.txt");
      while (first.isAlive() && !Files.exists(recent)) {
        Thread.sleep(50);
      }
      assertThat(recent).content().contains("a map.json");
      assertThat(first.children()).isEmpty();
      first.toHandle().destroyForcibly();

      assertThat(first.getInputStream().readAllBytes()).isEmpty();
      assertThat(first.waitFor(60, SECONDS)).isTrue();
    } finally {
      first.destroyForcibly();
    }
  }

  @Test
  void textForPeopleIsInTheConsolesCharsetAndJsonIsNot() throws Exception {
    String map =
        Files.writeString(
                folder.resolve("m.json"),
                "{\"format\":1,\"tiles\":[\"..\"],\"tanks\":[{\"id\":\"é\",\"at\":[16,16],\"behaviour\":{\"type\":\"stand\"}}]}")
            .toString();
    List<String> console = List.of("-Dsun.stdout.encoding=IBM850");
    assertThat(new String(start(console, "run", map).getInputStream().readAllBytes(), "IBM850"))
        .contains("é");
    assertThat(
            new String(start(console, "run", map, "--json").getInputStream().readAllBytes(), UTF_8))
        .contains("\"é\"");
  }

  @Test
  void aWindowThatCannotOpenSaysSoAndFails() throws Exception {
    Process first = start(List.of("-Dprism.order=nothing"));
    assertThat(new String(first.getInputStream().readAllBytes(), UTF_8))
        .containsOnlyOnce("Sightline cannot open its window");
    assertThat(first.waitFor()).isEqualTo(2);
  }
}
