package org.sightline.cli.flags;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.ProblemSet;
import org.sightline.files.squad.ProblemSetDraft;
import org.sightline.files.squad.SquadOptions;
import org.sightline.world.Limits;
import org.sightline.world.format.BadInput;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.squad.PlanningOrder;
import picocli.CommandLine.Option;

/** The flags that read a Moving AI problem set as one squad, and say how it is planned. */
public final class SquadFlags {
  @Option(
      names = "--agents",
      order = 10,
      paramLabel = "K",
      description = "How many of a .scen file's problems, from the first on, each become an agent.")
  private @Nullable Integer agents;

  @Option(
      names = "--algorithm",
      order = 11,
      paramLabel = "NAME",
      description = "What plans the agents: cooperative, cbs or lacam. Default: cbs.")
  private @Nullable MapfAlgorithm algorithm;

  @Option(
      names = "--order",
      order = 12,
      paramLabel = "NAME",
      description =
          "The order in which cooperative A* plans them: listed, reversed, farthest-first or"
              + " nearest-first. Default: listed.")
  private @Nullable PlanningOrder order;

  @Option(
      names = "--cardinal",
      order = 13,
      negatable = true,
      description = "CBS first splits on a conflict that must raise the cost. Default: on.")
  private @Nullable Boolean cardinal;

  @Option(
      names = "--bypass",
      order = 14,
      negatable = true,
      description =
          "CBS adopts a path that is as short and has fewer conflicts, in place of splitting."
              + " Default: on.")
  private @Nullable Boolean bypass;

  @Option(
      names = "--map",
      order = 15,
      paramLabel = "FILE",
      description = "The agents' map. Default: the one that the problems name.")
  private @Nullable Path map;

  /** Returns the choices for a problem set, and refuses a flag of some other algorithm. */
  public SquadOptions options(Path file) throws BadInput {
    if (agents == null) {
      throw new BadInput(
          file.toString(), "say how many of its problems become agents, as in --agents 10");
    }
    Cooperate usual = Cooperate.DEFAULTS;
    MapfAlgorithm chosen = Objects.requireNonNullElse(algorithm, usual.algorithm());
    if (order != null && chosen != MapfAlgorithm.COOPERATIVE) {
      throw new BadInput(file.toString(), "--order is for --algorithm cooperative");
    }
    if ((cardinal != null || bypass != null) && chosen != MapfAlgorithm.CBS) {
      throw new BadInput(
          file.toString(), "--[no-]cardinal and --[no-]bypass are for --algorithm cbs");
    }
    return new SquadOptions(
        Arguments.within(file, "--agents", agents, 1, Limits.AGENTS),
        usual
            .withAlgorithm(chosen)
            .withOrder(Objects.requireNonNullElse(order, usual.order()))
            .withCardinal(Objects.requireNonNullElse(cardinal, usual.cardinal()))
            .withBypass(Objects.requireNonNullElse(bypass, usual.bypass())));
  }

  /** Reads a problem set, and imports its map with the flags for that. */
  public ProblemSetDraft read(Path file, MapFlags maps, Path... outputs) throws BadInput {
    ProblemSet set = ProblemSet.read(file);
    set.requireTiles();
    Path mapFile = map != null ? map : set.mapOf(set.entries().get(0));
    return new ProblemSetDraft(set, maps.read(mapFile, outputs));
  }

  /** Refuses these flags for a file that is no problem set. */
  public void requireNone(Path file) throws BadInput {
    if (Stream.of(agents, algorithm, order, cardinal, bypass, map).anyMatch(Objects::nonNull)) {
      throw new BadInput(
          file.toString(),
          "--agents, --algorithm, --order, --cardinal, --bypass and --map are for a .scen file, and"
              + " this is not one");
    }
  }
}
