package org.sightline.session.properties;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.sightline.world.setting.ValueType;

/** Numbers as people type and read them. */
public final class Numbers {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][+-]?\\d++)?");
  private static final Pattern THOUSANDS_OR_DECIMAL = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
  private static final int DECIMALS_SHOWN = 4;

  private Numbers() {}

  /** Reads a number with a decimal point or comma, and with or without its unit. */
  public static double parse(String typed, String unit) throws Refusal {
    String text = typed.strip().replace('−', '-');
    if (text.toLowerCase(Locale.ROOT).endsWith(unit.toLowerCase(Locale.ROOT))) {
      text = text.substring(0, text.length() - unit.length()).strip();
    }
    if (!DECIMAL.matcher(text).matches()) {
      throw new Refusal(
          text.isEmpty() ? "it needs a number" : "\"" + typed.strip() + "\" is not a number");
    }
    if (THOUSANDS_OR_DECIMAL.matcher(text).matches()) {
      throw new Refusal(
          "\"%s\" could mean %s or %s, so type one of those"
              .formatted(text, text.replace(",", ""), text.replace(',', '.')));
    }
    // Adding zero turns -0 into 0, which a record would tell apart.
    return Double.parseDouble(text.replace(',', '.')) + 0.0;
  }

  public static int whole(double number) throws Refusal {
    if (number != Math.rint(number)) {
      throw new Refusal("it must be a whole number");
    }
    if (number != (int) number) {
      throw new Refusal("it must be from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE);
    }
    return (int) number;
  }

  /** Reads a list such as "120, 300". */
  static List<Integer> wholeNumbers(String typed) throws Refusal {
    List<Integer> numbers = new ArrayList<>();
    for (String number : StringUtils.split(typed, ",; ")) {
      if (!number.matches("-?[0-9]{1,9}")) {
        throw new Refusal("type whole numbers with commas between them, as in 120, 300");
      }
      numbers.add(Integer.valueOf(number));
    }
    return numbers;
  }

  /** Reads a setting's number, in its range and of its type. */
  public static Object parse(String typed, FormField field) throws Refusal {
    double number = parse(typed, field.key().unit());
    Optional<String> objection = field.key().objectionTo(number);
    if (objection.isPresent()) {
      throw new Refusal("it " + objection.get() + ", not " + typed.strip());
    }
    if (field.type() == ValueType.Basic.WHOLE_NUMBER) {
      return whole(number);
    }
    return number;
  }

  /**
   * Returns the number rounded, since a dragged position has more digits than a field has room for.
   */
  public static String text(double number) {
    return BigDecimal.valueOf(number)
        .setScale(DECIMALS_SHOWN, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
