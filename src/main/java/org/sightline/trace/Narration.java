package org.sightline.trace;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sightline.geometry.Point;

/**
 * Fills the blanks of a sentence with facts. A mark after the name says how a number is written:
 * −1.23456 is "-1.23" in {@code {g}}, "-1.2" in {@code {g~}}, "-1.2346" in {@code {g!}} and
 * "(-1.2346)" in {@code {g^}}. A whole number has no decimals.
 */
public final class Narration {
  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)([~!^]?)}");

  private Narration() {}

  public static String fill(String template, Facts facts) {
    Matcher blank = BLANK.matcher(template);
    StringBuilder filled = new StringBuilder();
    int copied = 0;
    while (blank.find()) {
      filled
          .append(template, copied, blank.start())
          .append(say(facts.get(blank.group(1)), blank.group(2)));
      copied = blank.end();
    }
    return filled.append(template, copied, template.length()).toString();
  }

  private static String say(Object fact, String form) {
    if (fact instanceof Double number) {
      return switch (form) {
        case "~" -> rough(number);
        case "!" -> precise(number);
        case "^" -> number < 0 ? "(" + precise(number) + ")" : precise(number);
        default -> exact(number);
      };
    }
    if (fact instanceof Point point) {
      return "("
          + say(point.x(), form.isEmpty() ? "~" : form)
          + ", "
          + say(point.y(), form.isEmpty() ? "~" : form)
          + ") px";
    }
    if (fact instanceof Integer || fact instanceof Long) {
      return inThousands(((Number) fact).longValue());
    }
    return fact.toString();
  }

  /** Writes a number to two decimals, or to none if the number is whole. */
  public static String exact(double number) {
    if (number == Double.POSITIVE_INFINITY) {
      return "∞";
    }
    return isWhole(number) ? Long.toString(Math.round(number)) : inColumn(number);
  }

  /** Writes a number to two decimals, so that the points in a column line up. */
  public static String inColumn(double number) {
    return fixed(number, 2);
  }

  private static String inThousands(long whole) {
    StringBuilder digits = new StringBuilder(Long.toString(whole));
    for (int at = digits.length() - 3; at > (whole < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Rounds without {@code String.format}, which rounds differently in the page. */
  private static String fixed(double number, int places) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString()
        : Double.toString(number);
  }

  /** Writes a number as in 1.3e-07. */
  private static String scientific(double number) {
    BigDecimal rounded = BigDecimal.valueOf(number).round(new MathContext(2));
    int exponent = rounded.precision() - rounded.scale() - 1;
    return rounded.scaleByPowerOfTen(-exponent).setScale(1, RoundingMode.HALF_UP).toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static boolean isWhole(double number) {
    return Math.abs(number - Math.rint(number)) < 1e-9;
  }

  /** Returns "=" if the rounded parts add up to the rounded total, and otherwise "≈". */
  public static String sumSign(double total, double... parts) {
    BigDecimal sum =
        Arrays.stream(parts)
            .mapToObj(part -> new BigDecimal(exact(part)))
            .reduce(BigDecimal.ZERO, BigDecimal::add);
    return sum.compareTo(new BigDecimal(exact(total))) == 0 ? "=" : "≈";
  }

  /** Writes a sum out, as in "1.41 + 2 = 3.41". */
  public static String sum(double one, double other, double total) {
    return exact(one)
        + " + "
        + exact(other)
        + " "
        + sumSign(total, one, other)
        + " "
        + exact(total);
  }

  /** Writes a number to two decimals, or to as many as show that it is not {@code other}. */
  public static String apartFrom(double number, double other) {
    if (isWhole(number)) {
      return exact(number);
    }
    int places = 2;
    while (places < 8 && number != other && fixed(number, places).equals(fixed(other, places))) {
      places++;
    }
    return fixed(number, places);
  }

  public static String rough(double number) {
    int places = Math.abs(number) < 0.05 ? 3 : 1;
    return BigDecimal.valueOf(number)
        .setScale(places, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Writes a number to four decimals, or as in 1.3e-07 if it would pass for zero. */
  public static String precise(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "NaN" : number > 0 ? "∞" : "-∞";
    }
    if (number != 0 && (Math.abs(number) < 1e-4 || Math.abs(number) > 1e12)) {
      return scientific(number);
    }
    return BigDecimal.valueOf(number)
        .setScale(4, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Writes a measurement whose unit may be a pixel or a mile: as 412.5, 12.34 or 0.00123. */
  public static String measured(double number) {
    double size = Math.abs(number);
    if (!(size >= 1e-4 && size <= 1e12)) {
      return precise(number);
    }
    BigDecimal exact = BigDecimal.valueOf(number);
    BigDecimal rounded =
        size < 1
            ? exact.round(new MathContext(3))
            : exact.setScale(size < 100 ? 2 : 1, RoundingMode.HALF_UP);
    return rounded.stripTrailingZeros().toPlainString();
  }

  public static String measured(Point point) {
    return "(" + measured(point.x()) + ", " + measured(point.y()) + ")";
  }

  /** Keeps a line of text from breaking inside a cell's name, such as (4, 7). */
  public static String unbreakable(String sentence) {
    return sentence.replaceAll("(?<=\\d,) (?=-?[\\d.]+\\))", "\u00a0");
  }

  /** Writes a count with its noun, as in "1 cell" and "12 cells". */
  public static String count(long count, String noun) {
    return say(count, "") + " " + noun + (count == 1 ? "" : "s");
  }

  /** A fact whose words are made only if its step is shown. */
  public static Object lazily(Supplier<String> words) {
    return new Object() {
      @Override
      public String toString() {
        return words.get();
      }
    };
  }
}
