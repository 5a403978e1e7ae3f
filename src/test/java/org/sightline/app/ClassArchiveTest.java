package org.sightline.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ClassArchiveTest {
  @TempDir Path folder;

  private Path jar;
  private Path kept;
  private List<String> java;

  /** Stands for the window: it says that it is open, and stays so until its input closes. */
  public static final class Window {
    public static void main(String[] args) throws IOException {
      System.out.print('!');
      System.out.flush();
      System.in.readAllBytes();
    }

    private Window() {}
  }

  @BeforeEach
  void pack() throws IOException {
    jar = folder.resolve("window.jar");
    kept = folder.resolve("home/start");
    String name = Window.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        InputStream in = Window.class.getResourceAsStream("/" + name)) {
      out.putNextEntry(new JarEntry(name));
      in.transferTo(out);
    }
    java = WindowJvm.java(List.of(), jar);
  }

  private Process open(ClassArchive archive, String... options) throws IOException {
    List<String> command = new ArrayList<>(java);
    command.addAll(archive.options());
    command.addAll(List.of(options));
    command.add(Window.class.getName());
    return new ProcessBuilder(command).start();
  }

  private void useForAWhile() throws Exception {
    ClassArchive archive = new ClassArchive(kept, jar, java);
    Process window = open(archive);
    assertThat(window.getInputStream().read()).isEqualTo('!');
    archive.make(window, Duration.ZERO);
    window.getOutputStream().close();
    assertThat(window.waitFor()).isZero();
  }

  private boolean startsFromTheArchive() throws IOException {
    Process window = open(new ClassArchive(kept, jar, java), "-Xlog:class+load");
    window.getOutputStream().close();
    return new String(window.getInputStream().readAllBytes(), UTF_8)
        .contains(Window.class.getName() + " source: shared objects file");
  }

  @Test
  void aLaterStartUsesTheArchiveAndANewJarReplacesIt() throws Exception {
    useForAWhile();
    assertThat(startsFromTheArchive()).isTrue();
    Files.setLastModifiedTime(jar, FileTime.fromMillis(1_000_000_000_000L));
    assertThat(startsFromTheArchive()).isFalse();
    useForAWhile();
    assertThat(startsFromTheArchive()).isTrue();
    assertThat(kept.toFile().list((parent, name) -> name.endsWith(".jsa"))).hasSize(1);
  }

  @Test
  void aWindowThatClosesEarlyLeavesNothing() throws Exception {
    ClassArchive archive = new ClassArchive(kept, jar, java);
    Process window = open(archive);
    window.getOutputStream().close();
    archive.make(window, Duration.ofMinutes(1));
    assertThat(kept).isEmptyDirectory();
  }

  @Test
  void aHomeThatCannotBeWrittenAsksForNothing() {
    assertThat(new ClassArchive(jar.resolve("start"), jar, java).options()).isEmpty();
  }
}
