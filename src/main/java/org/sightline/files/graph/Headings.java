package org.sightline.files.graph;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the name of a column or an attribute says about its values. */
final class Headings {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");

  private static final Set<String> FROM =
      wordSet("from source src origin orig start tail parent von de desde origen origine origem");
  private static final Set<String> TO =
      wordSet("to target dst dest destination end head child nach ziel vers hasta destino");

  /** The words for a cost, from the surest to the least sure. */
  private static final List<String> COST =
      List.of(
          ("cost weight distance dist length km miles metres meters time duration minutes mins"
                  + " seconds hours price fare")
              .split(" ", 0));

  private static final Set<String> COORDINATE =
      wordSet("x y z lat lon lng long latitude longitude");
  private static final Set<String> SERIAL = wordSet("id edgeid osmid key index unnamed no nr");
  private static final Set<String> NUMBERED =
      wordSet("line linie ligne linea route flight train bus zone year code number num");

  private Headings() {}

  private static Set<String> wordSet(String words) {
    return Set.of(words.split(" ", 0));
  }

  /** Divides "FromStop_id" into from, stop and id. */
  static List<String> words(String heading) {
    return Stream.of(BETWEEN_WORDS.split(StringUtils.left(heading, 200), 0))
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  static boolean saysFrom(String heading) {
    return has(heading, FROM) && couldHoldNodes(heading);
  }

  static boolean saysTo(String heading) {
    return has(heading, TO) && couldHoldNodes(heading);
  }

  /** Whether two headings are like "stop1" and "stop2", "city A" and "city B", or "u" and "v". */
  static boolean arePair(String one, String other) {
    String first = String.join(" ", words(one));
    String second = String.join(" ", words(other));
    return couldHoldNodes(one)
        && ((first.equals("u") && second.equals("v"))
            || (first.matches("\\D{3,} 1") && second.equals(first.replace('1', '2')))
            || (first.matches(".{3,} a") && second.equals(StringUtils.chop(first) + "b")));
  }

  private static boolean couldHoldNodes(String heading) {
    return !saysCost(heading) && !has(heading, COORDINATE) && !words(heading).contains("date");
  }

  static boolean saysCost(String heading) {
    return costRank(heading) < Integer.MAX_VALUE;
  }

  /** Ranks a heading, with the surest cost lowest: "cost", then "distance", then "toll cost". */
  static int costRank(String heading) {
    List<String> words = words(heading);
    return words.stream()
        .filter(COST::contains)
        .mapToInt(word -> COST.indexOf(word) + (word.equals(words.get(0)) ? 0 : COST.size()))
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  static boolean saysLabel(String heading) {
    return words(heading).contains("label") || heading.equalsIgnoreCase("xlabel");
  }

  /** Whether a column's numbers only count the rows or give a place, and so are no cost. */
  static boolean saysSerialOrPlace(String heading) {
    return !saysCost(heading) && (has(heading, SERIAL) || has(heading, COORDINATE));
  }

  /** Whether a column's numbers are names, as the numbers of bus lines are. */
  static boolean saysNumberedThing(String heading) {
    return !saysCost(heading) && has(heading, NUMBERED);
  }

  /** Whether a heading numbers the rows, as "id" and "edge id" do and "stop id" does not. */
  static boolean saysRowNumber(String heading) {
    return words(heading).stream()
        .allMatch(word -> SERIAL.contains(word) || word.matches("edge|row|0"));
  }

  private static boolean has(String heading, Set<String> wanted) {
    return words(heading).stream().anyMatch(wanted::contains);
  }
}
