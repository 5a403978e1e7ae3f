package org.sightline.files.graph;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.sightline.files.graph.GraphOptions.DecimalMark;

/**
 * A cost as people write one, such as "3", "2,5 km", "$1,200" or "cost = 4".
 *
 * @param digits the number, whose points and commas have no meaning yet
 * @param unit the unit's standard spelling in small letters, or the empty string
 */
record Quantity(String digits, String unit) {
  private static final int LONGEST = 60;

  /** The spaces in a number, written _ below. A browser's Java library has no class for them. */
  private static final String SPACES = " \t\u00a0\u2009\u202f";

  private static final Pattern WRITTEN =
      Pattern.compile(
          ("(?i)\\(?(?:(?:cost|weight|dist(?:ance)?|len(?:gth)?|time|[cdw])[_]*[=:][_]*)?(\\p{Sc}?)[_]*"
               + "([+\\-−]?(?:\\d{1,3}(?:[_'’]\\d{3})+|\\d+|(?=[.,]\\d))(?:[.,]\\d*)*(?:e[+-]?\\d{1,3})?)"
               + "[_]*(\\p{L}{0,12}|[\\p{Sc}%])\\.?\\)?")
              .replace("_", SPACES));
  private static final Pattern SPACING = Pattern.compile("[" + SPACES + "'’]");
  private static final Pattern WITH_POINT = number(",", "\\.");
  private static final Pattern WITH_COMMA = number("\\.", ",");

  private static final Map<String, String> SPELLINGS =
      Map.ofEntries(
          Map.entry("metre", "m"),
          Map.entry("meter", "m"),
          Map.entry("kilometre", "km"),
          Map.entry("kilometer", "km"),
          Map.entry("mile", "mi"),
          Map.entry("sec", "s"),
          Map.entry("second", "s"),
          Map.entry("minute", "min"),
          Map.entry("hr", "h"),
          Map.entry("hour", "h"));
  private static final Map<String, Long> MILLIMETRES =
      Map.of("mm", 1L, "cm", 10L, "m", 1000L, "km", 1_000_000L);
  private static final Map<String, Long> MILLISECONDS =
      Map.of("ms", 1L, "s", 1000L, "min", 60_000L, "h", 3_600_000L, "day", 86_400_000L);

  private static Pattern number(String thousands, String decimal) {
    return Pattern.compile(
        "[+-]?([1-9]\\d{0,2}(%s\\d{3})+|\\d*)(%s\\d*)?([eE][+-]?\\d+)?"
            .formatted(thousands, decimal));
  }

  static Optional<Quantity> in(String text) {
    if (text.isEmpty() || text.length() > LONGEST) {
      return Optional.empty();
    }
    if (isPlain(text)) {
      return Optional.of(new Quantity(text, ""));
    }
    Matcher written = WRITTEN.matcher(text);
    if (!written.matches()) {
      return Optional.empty();
    }
    String unit = (written.group(1) + written.group(3)).toLowerCase(Locale.ROOT);
    String singular = unit.length() > 2 ? unit.replaceFirst("s$", "") : unit;
    return Optional.of(
            new Quantity(
                SPACING.matcher(written.group(2)).replaceAll("").replace('−', '-'),
                SPELLINGS.getOrDefault(singular, singular)))
        .filter(read -> read.fits(DecimalMark.POINT) || read.fits(DecimalMark.COMMA));
  }

  static boolean isOne(String text) {
    return in(text).isPresent();
  }

  /** Whether the text is digits and at most one point, as nearly every cost is. */
  static boolean isPlain(String text) {
    int point = text.indexOf('.');
    for (int i = 0; i < text.length(); i++) {
      if (i != point && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
        return false;
      }
    }
    return !text.isEmpty() && !text.equals(".");
  }

  boolean has(DecimalMark mark) {
    return digits.indexOf(mark == DecimalMark.POINT ? '.' : ',') >= 0;
  }

  /** Whether the digits are a number with this decimal mark. "1,200" fits both marks. */
  boolean fits(DecimalMark mark) {
    return mark == DecimalMark.POINT
        ? isPlain(digits) || WITH_POINT.matcher(digits).matches()
        : StringUtils.isNumeric(digits) || WITH_COMMA.matcher(digits).matches();
  }

  /** Returns the number that the digits are with this decimal mark, which they must fit. */
  BigDecimal number(DecimalMark mark) {
    return new BigDecimal(
        mark == DecimalMark.POINT
            ? digits.replace(",", "")
            : digits.replace(".", "").replace(',', '.'));
  }

  static boolean isKnownUnit(String unit) {
    return MILLIMETRES.containsKey(unit)
        || MILLISECONDS.containsKey(unit)
        || SPELLINGS.containsValue(unit);
  }

  /** How many of a smaller unit make a larger one. Empty if there is no such whole number. */
  static Optional<Long> ratio(String larger, String smaller) {
    Map<String, Long> sizes = MILLIMETRES.containsKey(larger) ? MILLIMETRES : MILLISECONDS;
    Long large = sizes.get(larger);
    Long small = sizes.get(smaller);
    return larger.equals(smaller)
        ? Optional.of(1L)
        : large == null || small == null || large < small
            ? Optional.empty()
            : Optional.of(large / small);
  }
}
