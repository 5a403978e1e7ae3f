package org.sightline.cli.flags;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.format.NamedValues;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.ValueType;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Offers settings of {@link Pathfind} as flags, with the help and checks that they have there. */
public final class SearchFlags {
  private final Map<Key, OptionSpec> flagsByKey = new LinkedHashMap<>();

  /** Adds a flag for each of these keys: {@code openList} gives {@code --open-list}. */
  public void addTo(CommandSpec command, String... keys) {
    for (Key key : Pathfind.SETTINGS.keys()) {
      if (List.of(keys).contains(key.name())) {
        OptionSpec.Builder named =
            OptionSpec.builder(
                "--" + key.name().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT));
        OptionSpec flag =
            key.type() == ValueType.Basic.FLAG
                ? named
                    .type(Boolean.class)
                    .arity("0")
                    .negatable(true)
                    .description(key.help())
                    .build()
                : named
                    .paramLabel(key.type().isNumber() ? "N" : "NAME")
                    .type(Object.class)
                    .arity("1")
                    .converters(typed -> Arguments.setting(key, typed))
                    .description(key.help(), choices(key))
                    .build();
        command.addOption(flag);
        flagsByKey.put(key, flag);
      }
    }
  }

  /** Returns the usual settings, changed by the flags that were given. */
  public Pathfind options(Pathfind usual) {
    Pathfind options = usual;
    for (Map.Entry<Key, OptionSpec> flag : flagsByKey.entrySet()) {
      Object value = flag.getValue().getValue();
      if (value != null || !flag.getValue().originalStringValues().isEmpty()) {
        options = options.withValue(flag.getKey(), value);
      }
    }
    // A number of landmarks would otherwise be ignored in silence.
    return options.landmarks() != null && options.heuristic() == null && usual.landmarks() == null
        ? options.withHeuristic(Heuristic.LANDMARKS)
        : options;
  }

  /** Returns the settings that the flags give. With no --over, polyanya searches the mesh. */
  public Pathfind optionsOver(Over usual) {
    Pathfind given = options(Pathfind.DEFAULTS.withOver(usual));
    return given.algorithm() == Algorithm.POLYANYA
        ? options(Pathfind.DEFAULTS.withOver(Over.NAVMESH))
        : given;
  }

  /** Refuses a flag of big maps for which none of these searches has a use. */
  public void requireUse(List<Pathfind> searches, Path file) throws BadInput {
    for (Map.Entry<Key, OptionSpec> flag : flagsByKey.entrySet()) {
      List<Optional<String>> reasons =
          searches.stream().map(search -> whyIdle(flag.getKey(), search)).toList();
      if (flag.getValue().getValue() != null && reasons.stream().allMatch(Optional::isPresent)) {
        throw new BadInput(
            file.toString(), flag.getValue().longestName() + " " + reasons.get(0).orElseThrow());
      }
    }
  }

  private static Optional<String> whyIdle(Key key, Pathfind search) {
    boolean polyanya = search.algorithm() == Algorithm.POLYANYA;
    return Optional.ofNullable(
        switch (key.name()) {
          case "cluster" ->
              search.algorithm() == Algorithm.HPA ? null : "is only for --algorithm hpa";
          case "landmarks" ->
              search.heuristicInUse() == Heuristic.LANDMARKS
                  ? null
                  : "is only for a search that uses --heuristic landmarks";
          case "heuristic" -> polyanya ? "is not for polyanya, which has an h of its own" : null;
          default -> null;
        });
  }

  private static String choices(Key key) {
    Object usual = Pathfind.DEFAULTS.valueOf(key);
    String ending = "Default: " + (usual == null ? key.absent() : JsonFields.words(usual)) + ".";
    if (key.type() instanceof ValueType.Named named) {
      return "Use " + Wording.oneOf(NamedValues.spellings(named.choices())) + ". " + ending;
    }
    String heuristics = String.join(", ", NamedValues.spellings(List.of(Heuristic.values())));
    return key.type() == ValueType.Basic.ESTIMATE
        ? "Use " + heuristics + " or a formula. " + ending
        : ending;
  }
}
