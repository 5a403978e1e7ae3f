package org.sightline.session.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.setting.ValueType;

/** Which kind of control edits a setting. */
public enum FieldKind {
  CHOICE,
  FLAG,
  TEXT,
  /** A formula is typed, and a name typed or picked. */
  ESTIMATE,
  NUMBER,
  POINT,
  ROUTE,
  /** What is edited on the map, and a record whose own settings follow as rows. */
  SUMMARY;

  private static final ValueType WHOLE_NUMBERS = new ValueType.ListOf(ValueType.Basic.WHOLE_NUMBER);

  public static FieldKind of(FormField field) {
    if (SettingChoice.suits(field)) {
      return CHOICE;
    }
    if (field.type() instanceof ValueType.Basic basic) {
      return switch (basic) {
        case FLAG -> FLAG;
        case TEXT -> TEXT;
        case ESTIMATE -> ESTIMATE;
        case WHOLE_NUMBER, NUMBER -> NUMBER;
        case POINT -> POINT;
        default -> SUMMARY;
      };
    }
    if (field.type().equals(WHOLE_NUMBERS)) {
      return TEXT;
    }
    return field.type().equals(new ValueType.ListOf(ValueType.Basic.LEG)) ? ROUTE : SUMMARY;
  }

  /** A value as its control shows it. */
  public static String text(@Nullable Object value) {
    if (value instanceof Number number) {
      return Numbers.text(number.doubleValue());
    }
    if (value instanceof Estimate estimate) {
      return estimate.text();
    }
    if (value instanceof List<?> list) {
      return list.stream().allMatch(Integer.class::isInstance)
          ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
          : list.size() + " (edit them on the map)";
    }
    return value instanceof String text ? text : "";
  }

  /** What was typed for a text, an estimate or a number. */
  public static SettingsEditor.Entry entry(FormField field, String typed) {
    if (field.isOptional()
        && (typed.isBlank() || typed.strip().equalsIgnoreCase(field.key().absent()))) {
      return () -> null;
    }
    if (field.type().equals(WHOLE_NUMBERS)) {
      return () -> wholeNumbers(typed);
    }
    return switch (of(field)) {
      case ESTIMATE -> () -> Changes.estimate(typed);
      case NUMBER -> () -> Numbers.parse(typed, field);
      default -> typed::strip;
    };
  }

  private static List<Integer> wholeNumbers(String typed) throws Refusal {
    List<Integer> numbers = new ArrayList<>();
    for (String number : StringUtils.split(typed, ",; ")) {
      if (!number.matches("-?[0-9]{1,9}")) {
        throw new Refusal("type whole numbers with commas between them, as in 120, 300");
      }
      numbers.add(Integer.valueOf(number));
    }
    return numbers;
  }
}
