package org.sightline.world.setting;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.sightline.world.decision.HasActions;
import org.sightline.world.graph.DrawnGraph;

/** Rewrites and spells the values of any {@link SettingsRecord}. */
public final class Settings {
  private Settings() {}

  /**
   * Returns a copy with {@code change} applied to every plain value, however deeply the value lies
   * in lists and records.
   */
  public static <T extends Described> T rewritten(
      T record, BiFunction<Key, Object, Object> change) {
    T result = record;
    for (Key key : record.recordType().keys()) {
      Object value = record.valueOf(key);
      Object changed = value == null ? null : rewritten(key, value, change);
      result = Objects.equals(changed, value) ? result : key.changedIn(result, changed);
    }
    return result;
  }

  private static Object rewritten(Key key, Object value, BiFunction<Key, Object, Object> change) {
    if (value instanceof List<?> list) {
      return list.stream().map(each -> rewritten(key, each, change)).toList();
    }
    if (value instanceof HasActions part) {
      return part.withActions(action -> rewritten(action, change));
    }
    // A graph's nodes have ids and positions of their own, which are not the map's.
    if (value instanceof DrawnGraph) {
      return value;
    }
    return value instanceof Described record ? rewritten(record, change) : change.apply(key, value);
  }

  /** How files, flags and the window spell a named value: {@code FOLLOW_PATH} is "follow-path". */
  public static String spelling(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Every name that is read as this value. */
  public static List<String> spellings(Enum<?> value) {
    return Stream.concat(
            Stream.of(spelling(value)),
            value instanceof HasSynonyms named ? named.synonyms().stream() : Stream.empty())
        .toList();
  }

  /** Writes a number with no exponent and no needless zeros, such as 15 or 2.5. */
  public static String plain(double number) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : String.valueOf(number);
  }
}
