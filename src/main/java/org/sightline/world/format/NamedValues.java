package org.sightline.world.format;

import java.util.List;
import java.util.Optional;
import org.sightline.world.Wording;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** Finds the enum constant that a file or a flag names. */
public final class NamedValues {
  private NamedValues() {}

  /** The choice with this spelling, in any letter case. */
  public static <E extends Enum<?>> Optional<E> find(String typed, List<E> choices) {
    return choices.stream()
        .filter(
            choice -> Settings.spellings(choice).stream().anyMatch(typed.strip()::equalsIgnoreCase))
        .findFirst();
  }

  /**
   * Whether the text is the setting's word for no value, such as "automatic". A setting that holds
   * text has no such word, since any word could be an id.
   */
  public static boolean meansAbsent(Key key, String typed) {
    String word = key.absent();
    return key.type() != ValueType.Basic.TEXT
        && !word.isEmpty()
        && word.equalsIgnoreCase(typed.strip());
  }

  public static List<String> spellings(List<? extends Enum<?>> choices) {
    return choices.stream().map(Settings::spelling).toList();
  }

  /** Reads a heuristic as {@link Estimate#parse} does, and suggests a name that is near a typo. */
  public static Estimate estimate(String typed) {
    try {
      return Estimate.parse(typed);
    } catch (IllegalArgumentException unreadable) {
      List<String> names = spellings(List.of(Heuristic.values()));
      throw Wording.nearest(typed, names).isEmpty()
          ? unreadable
          : new IllegalArgumentException(Wording.advice(typed, names), unreadable);
    }
  }
}
