package org.sightline.files.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Reads a column that says which way each edge goes, such as Gephi's Type. */
final class TableWays {
  private static final Map<String, Way> WORDS =
      Map.of(
          "directed", Way.FORWARD,
          "oneway", Way.FORWARD,
          "forward", Way.FORWARD,
          "backward", Way.BACK,
          "undirected", Way.BOTH,
          "mutual", Way.BOTH,
          "twoway", Way.BOTH,
          "bidirectional", Way.BOTH,
          "both", Way.BOTH);
  private static final List<String> YES = List.of("true", "yes", "y", "t", "1");
  private static final List<String> NO = List.of("false", "no", "n", "f", "0", "");

  private TableWays() {}

  static Optional<EdgeAttribute> among(List<EdgeAttribute> columns) {
    return columns.stream()
        .filter(
            column ->
                answer(column).isPresent()
                    || (column.name().matches("(?i)(edge.?)?(type|direction)|dir")
                        && column.values().stream()
                            .anyMatch(value -> WORDS.containsKey(plain(value)))))
        .findFirst();
  }

  static List<Way> in(EdgeAttribute column) throws BadInput {
    Optional<Way> yes = answer(column);
    List<Way> ways = new ArrayList<>();
    for (String written : column.values()) {
      Way way = WORDS.get(plain(written));
      if (way == null && yes.isPresent()) {
        way = answered(written, yes.get());
      }
      if (way == null) {
        throw column
            .place()
            .fault(
                ways.size(),
                (written.isEmpty() ? "is empty" : "is " + Wording.quoted(written))
                    + ", but must be "
                    + (yes.isPresent() ? "yes or no" : "Directed or Undirected"));
      }
      ways.add(way);
    }
    return ways;
  }

  /** Returns the way that a yes or a no means, or null if the value is neither. */
  private static @Nullable Way answered(String written, Way yes) {
    // OpenStreetMap writes -1 for a street that is one way against its line.
    if (written.equals("-1")) {
      return Way.BACK;
    }
    if (NO.contains(plain(written))) {
      return yes == Way.BOTH ? Way.FORWARD : Way.BOTH;
    }
    return YES.contains(plain(written)) ? yes : null;
  }

  /** What "yes" means under a heading that is a question, such as "one way". */
  private static Optional<Way> answer(EdgeAttribute column) {
    return Optional.of(plain(column.name()).replaceFirst("^is", ""))
        .filter(name -> name.matches("(un)?directed|(one|two)way|bidirectional"))
        .map(WORDS::get);
  }

  private static String plain(String text) {
    return text.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
  }
}
