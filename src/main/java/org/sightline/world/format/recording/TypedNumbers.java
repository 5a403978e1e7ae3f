package org.sightline.world.format.recording;

import java.util.Locale;
import java.util.OptionalDouble;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;

/** Numbers as programs and spreadsheets print them. */
final class TypedNumbers {
  private TypedNumbers() {}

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
