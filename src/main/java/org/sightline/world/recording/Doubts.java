package org.sightline.world.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** Says where a recording that can be read is probably not what its game meant. */
public final class Doubts {
  private Doubts() {}

  public static List<String> about(Scenario scenario, GameLog log) {
    List<String> doubts = new ArrayList<>();
    Units.of(scenario).misfit(scenario).ifPresent(doubts::add);
    if (scenario.hasTiles() && isAllWall(scenario.tiles())) {
      doubts.add("Every tile is read as a wall. List the tiles that are walls in \"walls\".");
    }
    if (HeadingFit.looksMirrored(log)) {
      doubts.add(
          "The headings turn the other way from the moves, as those of atan2(-dy, dx) do. Write"
              + " each with its sign changed.");
    }
    return doubts;
  }

  /** Says what could not be looked for, where a lack of findings would reassure too much. */
  public static Optional<String> aboutNoFindings(Scenario scenario) {
    return Optional.ofNullable(scenario.recording())
        .filter(recording -> Recording.isPlayedIn(scenario))
        .filter(recording -> recording.lines().tracks().stream().noneMatch(Track::hasTargets))
        .map(
            any ->
                "Only an agent with a \"target\" can be found stuck, and this recording gives"
                    + " none.");
  }

  private static boolean isAllWall(Tiles tiles) {
    return IntStream.range(0, tiles.height())
        .allMatch(y -> IntStream.range(0, tiles.width()).allMatch(x -> tiles.isWall(x, y)));
  }
}
