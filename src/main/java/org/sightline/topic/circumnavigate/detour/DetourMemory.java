package org.sightline.topic.circumnavigate.detour;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.topic.circumnavigate.outline.Ring;

/**
 * What a circumnavigating tank carries from frame to frame.
 *
 * @param targetWas where the target was in the last frame
 * @param met the rings that the tank has met since the target last moved
 * @param stops the points of the way that it chose last, with the names that the narration gave
 *     them
 */
public record DetourMemory(
    @Nullable DetourState state,
    @Nullable Point targetWas,
    List<Ring> met,
    List<Detour.Corner> stops,
    int decidedIn) {
  static final DetourMemory NONE = new DetourMemory(null, null, List.of(), List.of(), 0);
}
