package org.sightline.window.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;

class StorageTest {
  private static final Scenario WORK = Scenario.DEFAULTS.withTitle("Why: A*/B?");

  @TempDir Path home;

  @Test
  void recentFilesAreNewestFirstWithoutRepeatsAndOutliveTheWindow() {
    RecentFiles recent = new RecentFiles(home.resolve("new"));
    IntStream.rangeClosed(1, 12).forEach(n -> recent.add(home.resolve(n + ".json")));
    recent.add(home.resolve("5.json"));
    recent.forgetIfMissing(home.resolve("11.json"));

    assertThat(new RecentFiles(home.resolve("new")).list())
        .extracting(file -> file.getFileName().toString().replace(".json", ""))
        .containsExactly("5", "12", "10", "9", "8", "7", "6", "4", "3");
  }

  @Test
  void aCopyIsOfferedOnlyOnceItsWindowHasLetGoAndToOneWindowAtATime() throws Exception {
    Origin origin = Origin.of(home.resolve("a = b.json"));
    RecoveryCopy running = RecoveryCopy.create(home);
    running.write(WORK, origin);
    assertThat(RecoveryCopy.abandoned(home)).isEmpty();

    running.release();
    RecoveryCopy found = RecoveryCopy.abandoned(home).get(0);
    assertThat(RecoveryCopy.abandoned(home)).isEmpty();
    assertThat(found.read()).isEqualTo(WORK);
    assertThat(found.origin()).isEqualTo(origin);

    found.delete();
    assertThat(home.resolve("recovery")).isEmptyDirectory();
  }

  @Test
  void aCopyThatTheFirstReleaseLeftIsRecoveredWhole() throws Exception {
    Path released = Path.of("src/test/resources/formats/format-1-every-key.json");
    Files.copy(
        released, Files.createDirectories(home.resolve("recovery/a")).resolve("scenario.json"));
    RecoveryCopy found = RecoveryCopy.abandoned(home).get(0);
    assertThat(found.read()).isEqualTo(ScenarioFiles.read(released));
    found.delete();
  }

  @Test
  void mapsAndLessonsAreSavedUnderANewName() {
    Origin map = Origin.of(home.resolve("brc202d.MAP"));
    assertThat(map.saveTarget()).isEmpty();
    assertThat(map.suggestedName(WORK)).isEqualTo("brc202d.json");
    assertThat(new Origin("Lesson", null).suggestedName(WORK)).isEqualTo("why-a-b.json");
    assertThat(Origin.asScenario(Path.of("maze.v2"))).isEqualTo(Path.of("maze.v2.json"));
  }
}
