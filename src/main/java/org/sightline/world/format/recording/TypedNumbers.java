package org.sightline.world.format.recording;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;

/** Numbers as programs and spreadsheets print them. */
final class TypedNumbers {

  /** A time of day, perhaps after a date, as in 2025-05-29 04:23:40.3. */
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?:(\\d{4})[-/](\\d\\d)[-/](\\d\\d)[T"
              + " ])?(\\d\\d?):(\\d\\d):(\\d\\d(?:[.,]\\d+)?)(?:Z|[-+][\\d:]+)?");

  private TypedNumbers() {}

  /** Reads seconds, or a clock's time as seconds since long ago. */
  static OptionalDouble time(String text) {
    Matcher clock = text.indexOf(':') < 0 ? null : CLOCK.matcher(text.strip());
    if (clock == null || !clock.matches()) {
      return parse(text);
    }
    long days =
        clock.group(1) == null
            ? 1000
            : dayNumber(
                Integer.parseInt(clock.group(1)),
                Integer.parseInt(clock.group(2)),
                Integer.parseInt(clock.group(3)));
    return OptionalDouble.of(
        ((days * 24 + Integer.parseInt(clock.group(4))) * 60 + Integer.parseInt(clock.group(5)))
                * 60
            + parse(clock.group(6)).orElseThrow());
  }

  private static long dayNumber(int year, int month, int day) {
    try {
      return LocalDate.of(year, month, day).toEpochDay();
    } catch (DateTimeException noSuchDay) {
      return 0;
    }
  }

  /**
   * Reads a number with a decimal point or a decimal comma, or any language's word for one that is
   * not finite.
   */
  static OptionalDouble parse(String text) {
    String typed = text.strip();
    char last = typed.isEmpty() ? ' ' : typed.charAt(typed.length() - 1);
    if (CharUtils.isAsciiNumeric(last) || last == '.') {
      try {
        return StringUtils.containsOnly(typed, "0123456789.,-+eE")
            ? OptionalDouble.of(Double.parseDouble(typed.replace(',', '.')))
            : OptionalDouble.empty();
      } catch (NumberFormatException noNumber) {
        return OptionalDouble.empty();
      }
    }
    return switch (typed.toLowerCase(Locale.ROOT)) {
      case "nan", "-nan", "-nan(ind)" -> OptionalDouble.of(Double.NaN);
      case "inf", "+inf", "infinity", "∞" -> OptionalDouble.of(Double.POSITIVE_INFINITY);
      case "-inf", "-infinity", "-∞" -> OptionalDouble.of(Double.NEGATIVE_INFINITY);
      default -> OptionalDouble.empty();
    };
  }
}
