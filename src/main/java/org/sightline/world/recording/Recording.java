package org.sightline.world.recording;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/**
 * A game's own recording, and how to read it. A setting that is absent is left to the recording's
 * first line.
 */
@SettingsRecord
public record Recording(
    @Setting(
            label = "File",
            help = "The recording's name. With no lines, it is read from the scenario's folder.")
        String file,
    @Setting(
            label = "Tile size",
            help = "The side of one tile, in the game's units.",
            min = 1e-6,
            max = 1e6,
            absent = "automatic")
        @Nullable Double tileSize,
    @Setting(
            label = "y is up",
            help = "Whether the game's y grows toward the top.",
            absent = "automatic")
        @Nullable Boolean yUp,
    @Setting(
            label = "Radians",
            help = "Whether headings are in radians, and not in degrees.",
            absent = "automatic")
        @Nullable Boolean radians,
    @Setting(label = "Picture", help = "What lies behind the agents.", absent = "none")
        @Nullable Backdrop picture,
    @Setting(label = "Lines", help = "The recording itself.") GameLog lines)
    implements RecordingSettings {
  public static final Recording DEFAULTS = new Recording("", null, null, null, null, GameLog.EMPTY);

  /** Whether a scenario's timeline plays its recording back, and not a run of tanks. */
  public static boolean isPlayedIn(Scenario scenario) {
    return scenario.recording() != null
        && scenario.tanks().isEmpty()
        && scenario.lab() == null
        && scenario.graph() == null;
  }

  /** Returns a scenario that plays this recording, on the recording's own tiles if it has any. */
  public Scenario scenario() {
    return on(Scenario.of(lines.tiles().orElse(Tiles.NONE)).withTileSize(pixelsOfTile()));
  }

  /** Returns a scenario that plays this recording on the ground and the obstacles of a map. */
  public Scenario on(Scenario map) {
    return Scenario.of(map.tiles())
        .withTitle(lines.header().title().isBlank() ? file : lines.header().title())
        .withTileSize(map.tileSize())
        .withShapes(map.shapes())
        .withMesh(map.mesh())
        .withPicture(map.picture())
        .withRecording(this);
  }

  /**
   * Gives a scenario that has no tiles those of this recording, in place of the recording that it
   * has.
   */
  public Scenario completing(Scenario scenario) {
    Scenario own = scenario();
    return (scenario.hasTiles() || !own.hasTiles()
            ? scenario
            : scenario.withTiles(own.tiles()).withTileSize(own.tileSize()))
        .withRecording(this);
  }

  /** Whether the lines are still to be read from the file. */
  public boolean needsFile() {
    return lines.equals(GameLog.EMPTY) && !file.isBlank();
  }

  /**
   * A game that counts in pixels keeps its numbers, so they still hold when a tank is tried in an
   * agent's place.
   */
  private int pixelsOfTile() {
    Double given = tileSize == null ? lines.header().tileSize() : tileSize;
    boolean inPixels = given != null && given >= 8 && given <= 256 && given == Math.floor(given);
    return inPixels ? requireNonNull(given).intValue() : Scenario.DEFAULTS.tileSize();
  }
}
