package org.sightline.trace;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sightline.geometry.Point;

/**
 * Fills a sentence with real numbers. {@code {g}} is a fact, a number with two decimals; {@code
 * {g~}} is the same with at most one.
 */
public final class Narration {
  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)(~?)}");

  private Narration() {}

  public static String fill(String template, Facts facts) {
    return BLANK
        .matcher(template)
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(
                    say(facts.get(blank.group(1)), !blank.group(2).isEmpty())));
  }

  private static String say(Object fact, boolean roughly) {
    if (fact instanceof Double number) {
      return roughly ? rough(number) : exact(number);
    }
    if (fact instanceof Point point) {
      return "(" + rough(point.x()) + ", " + rough(point.y()) + ")";
    }
    if (fact instanceof Integer || fact instanceof Long) {
      return String.format(Locale.ROOT, "%,d", ((Number) fact).longValue());
    }
    return fact.toString();
  }

  public static String exact(double number) {
    return String.format(Locale.ROOT, "%.2f", number);
  }

  /** Two decimals, or as many more as it takes to differ from {@code other}. */
  public static String apartFrom(double number, double other) {
    String format = "%.2f";
    for (int places = 3;
        places < 9 && number != other && looksAlike(format, number, other);
        places++) {
      format = "%." + places + "f";
    }
    return String.format(Locale.ROOT, format, number);
  }

  private static boolean looksAlike(String format, double a, double b) {
    return String.format(Locale.ROOT, format, a).equals(String.format(Locale.ROOT, format, b));
  }

  public static String rough(double number) {
    int places = Math.abs(number) < 0.05 ? 3 : 1;
    return BigDecimal.valueOf(number)
        .setScale(places, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** As in "1 cell" and "12 cells". */
  public static String count(long count, String noun) {
    return say(count, false) + " " + noun + (count == 1 ? "" : "s");
  }
}
