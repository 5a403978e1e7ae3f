package org.sightline.world.squad;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code cooperate}. A squad is planned with the settings of its first tank. */
@SettingsRecord
public record Cooperate(
    @Setting(
            label = "Target",
            help = "The player that the squad surrounds; with none named, whichever is nearest.",
            absent = "nearest",
            refersTo = Player.class)
        @Nullable String target,
    @Setting(label = "Goal", help = GOAL_HELP, unit = "px", absent = "none") @Nullable Point goal,
    @Setting(
            label = "Algorithm",
            help =
                "What plans the squad: cooperative A*, conflict-based search or LaCAM. The squad's"
                    + " first tank decides.")
        MapfAlgorithm algorithm,
    @Setting(label = "Order", help = "The order in which cooperative A* plans the tanks.")
        PlanningOrder order,
    @Setting(
            label = "Cardinal first",
            help = "CBS first splits on a conflict that must raise the cost.")
        boolean cardinal,
    @Setting(
            label = "Bypass",
            help =
                "CBS adopts a path that is as short and has fewer conflicts, in place of"
                    + " splitting.")
        boolean bypass,
    @Setting(
            label = "Fall back",
            help = "If cooperative A* fails or CBS gives up, LaCAM plans the squad.")
        boolean fallBack)
    implements Chase, CooperateSettings {
  public static final Cooperate DEFAULTS =
      new Cooperate(null, null, MapfAlgorithm.CBS, PlanningOrder.LISTED, true, true, true);

  /** Each algorithm is offered only its own settings. */
  @Override
  public Optional<Key> offered(Key key) {
    boolean applies =
        switch (key.name()) {
          case "order" -> algorithm == MapfAlgorithm.COOPERATIVE;
          case "cardinal", "bypass" -> algorithm == MapfAlgorithm.CBS;
          case "fallBack" -> algorithm != MapfAlgorithm.LACAM;
          default -> true;
        };
    return applies ? Optional.of(key) : Optional.empty();
  }
}
