package org.sightline.world.format;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.recording.LogText;
import org.sightline.world.recording.Recording;
import org.sightline.world.squad.Cooperate;

/** The most that a page will open. A page has one thread, and may be on a phone. */
public final class BrowserLimits {
  public static final int FILE_BYTES = 4 << 20;

  /**
   * A scenario that holds a recording may be this large, and a recording by itself a little
   * smaller.
   */
  public static final int BYTES_WITH_RECORDING = 32 << 20;

  public static final int TILES = 512 * 512;
  public static final int AGENTS = 200;

  /** Tanks that drive a squad's plan cost little, but each keeps a distance for every tile. */
  private static final int COOPERATING_TANKS = 1000;

  private static final int TILES_OF_A_LARGE_SQUAD = 256 * 256;

  public static final int NODES = 20_000;
  public static final int EDGES = 100_000;
  public static final int SHAPE_POINTS = 10_000;

  public static final String USE_THE_DESKTOP = "Open it in Sightline on a desktop";

  private BrowserLimits() {}

  /** Returns why the scenario is too large for a page, or nothing if it fits. */
  public static Optional<String> objectionTo(Scenario scenario) {
    Recording recording = scenario.recording();
    if (recording != null && !recording.lines().text().isKept()) {
      return Optional.of(tooLongARecording());
    }
    DrawnGraph graph = Objects.requireNonNullElse(scenario.graph(), DrawnGraph.DEFAULTS);
    return over(scenario.tiles().width() * scenario.tiles().height(), TILES, "tile")
        .or(() -> tooManyAgents(scenario))
        .or(() -> over(graph.nodes().size(), NODES, "node"))
        .or(() -> over(graph.edges().size(), EDGES, "edge"))
        .or(
            () ->
                over(
                    scenario.shapes().stream().mapToInt(shape -> shape.points().size()).sum()
                        + scenario.mesh().stream().mapToInt(List::size).sum(),
                    SHAPE_POINTS,
                    "corner"));
  }

  /** Returns the size of the largest file that a page opens, for a scenario like this one. */
  public static int bytesFor(Scenario scenario) {
    return scenario.recording() == null ? FILE_BYTES : BYTES_WITH_RECORDING;
  }

  public static String tooLongARecording() {
    return "the recording is over "
        + (LogText.LONGEST >> 20)
        + " MB, which is the limit for a page. "
        + USE_THE_DESKTOP;
  }

  public static String tooManyBytes() {
    return "it is over "
        + (FILE_BYTES >> 20)
        + " MB, which is the limit for a page. "
        + USE_THE_DESKTOP;
  }

  private static Optional<String> tooManyAgents(Scenario scenario) {
    boolean isSmall =
        scenario.tiles().width() * scenario.tiles().height() <= TILES_OF_A_LARGE_SQUAD;
    int cooperating =
        isSmall
            ? (int)
                scenario.tanks().stream()
                    .filter(tank -> tank.behaviour() instanceof Cooperate)
                    .count()
            : 0;
    return over(cooperating, COOPERATING_TANKS, "cooperating tank")
        .or(() -> over(scenario.agents().size() - cooperating, AGENTS, "agent"));
  }

  private static Optional<String> over(int count, int most, String noun) {
    return count <= most
        ? Optional.empty()
        : Optional.of(
            "it has %s, and the limit for a page is %s. %s"
                .formatted(
                    Narration.count(count, noun), Narration.count(most, noun), USE_THE_DESKTOP));
  }
}
