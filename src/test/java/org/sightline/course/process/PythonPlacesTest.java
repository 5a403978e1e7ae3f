package org.sightline.course.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.world.format.BadInput;

/** Lays out each system's folders, with shell scripts in the place of its programs. */
@DisabledOnOs(OS.WINDOWS)
class PythonPlacesTest {
  private static final String STORE = "home/AppData/Local/Microsoft/WindowsApps";

  @TempDir Path root;

  private String program(String path, String script) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + script + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file.toString();
  }

  private String python(String path, String release) throws IOException {
    return program(path, "printf '%s\\n' " + release + " \"$0\" user-base library");
  }

  private void standIn(String path) throws IOException {
    program(path, "touch '" + root.resolve("offered") + "'; echo Python was not found; exit 1");
  }

  private PythonPlaces unix(String... path) {
    List<String> folders = List.of(path).stream().map(each -> root + "/" + each).toList();
    return new PythonPlaces(
        false, Map.of("PATH", String.join(":", folders)), root, root.resolve("home"));
  }

  private PythonPlaces fromFinder() throws IOException {
    program("usr/bin/xcode-select", "");
    standIn("usr/bin/python3");
    return unix("usr/bin", "bin", "usr/sbin", "sbin");
  }

  private PythonPlaces windows() throws IOException {
    standIn(STORE + "/python3.exe");
    standIn(STORE + "/python.exe");
    return new PythonPlaces(
        true,
        Map.of(
            "Path", root.resolve(STORE) + ";;\"" + root.resolve("Windows") + "\";bad\0entry",
            "LOCALAPPDATA", root.resolve("home/AppData/Local").toString(),
            "ProgramFiles", root.resolve("Program Files").toString()),
        root,
        root.resolve("home"));
  }

  private static List<String> found(PythonPlaces places) throws BadInput {
    return new Python(null, "with --python", places).find().command();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "usr/local/bin",
        "opt/homebrew/bin",
        "opt/local/bin",
        "Library/Frameworks/Python.framework/Versions/3.13/bin",
        "home/.pyenv/shims",
        "home/miniconda3/bin",
        "opt/anaconda3/bin"
      })
  void fromFinderAnInstalledPythonIsFoundAndApplesStandInIsNotRun(String folder) throws Exception {
    String installed = python(folder + "/python3", "3.13");
    assertThat(found(fromFinder())).containsExactly(installed);
    assertThat(root.resolve("offered")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Windows/py.exe",
        "home/AppData/Local/Programs/Python/Launcher/py.exe",
        "home/AppData/Local/Programs/Python/Python313/python.exe",
        "Program Files/Python312-32/python.exe",
        "home/anaconda3/python.exe"
      })
  void onWindowsAnInstalledPythonIsFoundAndTheStoresStandInIsNotRun(String path) throws Exception {
    String installed = python(path, "3.13");
    assertThat(found(windows())).containsExactly(installed);
    assertThat(root.resolve("offered")).doesNotExist();
  }

  @Test
  void theLauncherIsAskedForPython3() throws Exception {
    String launcher = python("Windows/py.exe", "3.13");
    assertThat(windows().commands().get(0)).containsExactly(launcher, "-3");
  }

  @Test
  void theSystemsOwnPythonServesWhenThereIsNoOther() throws Exception {
    PythonPlaces mac = fromFinder();
    String apples = python("usr/bin/python3", "3.9");
    assertThat(found(mac)).containsExactly(apples);
    PythonPlaces windows = windows();
    String stores = python(STORE + "/python3.exe", "3.12");
    assertThat(found(windows)).containsExactly(stores);
  }

  @Test
  void aStandInAloneIsNoPython() {
    assertThatThrownBy(() -> found(fromFinder())).hasMessageContaining("none was found");
    assertThatThrownBy(() -> found(windows())).hasMessageContaining("none was found");
  }

  @Test
  void thePathComesFirstUnlessItsPythonIsTooOld() throws Exception {
    String local = python("usr/local/bin/python3", "3.13");
    String onPath = python("usr/bin/python3", "3.11");
    assertThat(found(unix("usr/bin"))).containsExactly(onPath);
    python("usr/bin/python3", "3.8");
    assertThat(found(unix("usr/bin"))).containsExactly(local);
  }

  @Test
  void ofSeveralReleasesTheNewestIsTaken() throws Exception {
    String versions = "Library/Frameworks/Python.framework/Versions/";
    python(versions + "3.9/bin/python3", "3.9");
    String newest = python(versions + "3.12/bin/python3", "3.12");
    python(versions + "3.10/bin/python3", "3.10");
    assertThat(found(fromFinder())).containsExactly(newest);
  }
}
