package org.sightline.world.steering;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.world.PaintedPath;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.SettingsRecord;

/** One of the forces that a {@code steer} tank adds up. */
@SettingsRecord
public record Force(
    @Setting(label = "Force", help = "Which force it is.", required = true) ForceType type,
    @Setting(
            label = "Weight",
            help = "What the force is multiplied by before it is added to the others.",
            min = 0,
            max = 10)
        double weight,
    @Setting(
            label = "Range",
            help =
                "How far it reaches: to flee, to slow down, to look ahead, or to find neighbours.",
            unit = "px",
            min = 1,
            max = 4096,
            absent = "automatic")
        @Nullable Double range,
    @Setting(
            label = "Path",
            help = "The painted path that follow-path keeps to.",
            absent = "the first",
            refersTo = PaintedPath.class)
        @Nullable String path)
    implements ForceSettings {
  public static final Force DEFAULTS = new Force(ForceType.SEEK, 1, null, null);

  public static Force of(ForceType type, double weight) {
    return new Force(type, weight, null, null);
  }

  public double rangeInUse() {
    return range == null ? type.usualRange() : range;
  }

  @Override
  public Optional<Key> offered(Key key) {
    return switch (key.name()) {
      case "range" ->
          Optional.of(
                  key.reworded(
                      key.name(), key.label(), key.help(), Settings.plain(type.usualRange())))
              .filter(range -> type.usualRange() > 0);
      case "path" -> Optional.of(key).filter(path -> type == ForceType.FOLLOW_PATH);
      default -> Optional.of(key);
    };
  }
}
