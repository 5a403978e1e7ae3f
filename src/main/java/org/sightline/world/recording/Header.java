package org.sightline.world.recording;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/**
 * What a recording's first line says. Whatever it leaves out is null or empty.
 *
 * @param tileSize the side of a tile, in the game's units
 * @param origin the map's corner at which x and y are least
 * @param map the name of a map file beside the recording
 * @param picture the name of a picture beside the recording
 * @param walls the symbols or numbers that stand for walls in rows of tiles
 * @param onXz whether the game's ground is its x and z, with y as the height
 */
public record Header(
    String title,
    @Nullable Double tileSize,
    @Nullable Point origin,
    boolean yUp,
    @Nullable Boolean radians,
    String map,
    String picture,
    List<String> walls,
    boolean onXz) {
  public static final Header NONE =
      new Header("", null, null, false, null, "", "", List.of(), false);
}
