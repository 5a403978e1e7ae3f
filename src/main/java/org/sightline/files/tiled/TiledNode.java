package org.sightline.files.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** An element of a Tiled map as TMX names it, whichever of Tiled's two formats it was read from. */
record TiledNode(
    String kind,
    Map<String, String> values,
    List<TiledNode> children,
    StringBuilder text,
    Function<String, BadInput> place) {

  static TiledNode of(String kind, Function<String, BadInput> place) {
    return new TiledNode(kind, new HashMap<>(), new ArrayList<>(), new StringBuilder(), place);
  }

  /** Compares by identity, as the tree under a node can be large. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  String get(String key) {
    return values.getOrDefault(key, "");
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  boolean isVisible() {
    return !List.of("0", "false").contains(get("visible"));
  }

  Optional<TiledNode> child(String named) {
    return children.stream().filter(child -> child.kind.equals(named)).findFirst();
  }

  /** Returns the number under a key, or 0 if the key is missing, as Tiled does. */
  double number(String key) throws BadInput {
    return has(key) ? number(Wording.quoted(key), get(key)) : 0;
  }

  double number(String subject, String typed) throws BadInput {
    double number = NumberUtils.toDouble(typed, Double.NaN);
    if (!(Math.abs(number) <= Limits.COORDINATE)) {
      throw fault(
          "%s is %s, but must be a number within %s of 0"
              .formatted(subject, Wording.quoted(typed), Limits.COORDINATE));
    }
    return number;
  }

  int whole(String key, int least, int most) throws BadInput {
    double number = number(key);
    if (number != Math.rint(number) || number < least || number > most) {
      String what = "the " + kind + "'s " + Wording.quoted(key);
      throw fault(Wording.notWhole(what, has(key) ? get(key) : "missing", least, most));
    }
    return (int) number;
  }

  BadInput fault(String cause) {
    return place.apply(cause);
  }
}
