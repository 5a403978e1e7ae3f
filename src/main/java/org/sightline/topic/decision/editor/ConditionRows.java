package org.sightline.topic.decision.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.ValueType;

/**
 * A condition as rows of the sheet. A row's name is a word and then the way to its part, as in
 * "amount-1-0".
 */
final class ConditionRows {
  private static final ValueType TYPES = new ValueType.Named(List.of(ConditionType.values()));

  private ConditionRows() {}

  static List<Key> keys(Condition condition) {
    List<Key> rows = new ArrayList<>();
    collect(condition, "", "When", false, rows);
    return rows;
  }

  private static void collect(
      Condition condition, String way, String label, boolean removable, List<Key> rows) {
    ConditionType type = condition.type();
    String inset = "· ".repeat(StringUtils.countMatches(way, '-'));
    rows.add(
        PartRows.row(
            "when" + way, TYPES, inset + label, type.help(), "", removable ? "remove" : ""));
    if (type.hasAmount()) {
      rows.add(
          PartRows.row(
              "amount" + way,
              type.countsFrames() ? ValueType.Basic.WHOLE_NUMBER : ValueType.Basic.NUMBER,
              inset + (type.countsFrames() ? "Frames" : "Distance"),
              type.help(),
              type.unit(),
              ""));
    }
    List<Condition> parts = condition.parts();
    for (int i = 0; i < parts.size(); i++) {
      collect(
          parts.get(i),
          way + "-" + i,
          type == ConditionType.NOT
              ? "Not"
              : i == 0 ? "First" : type == ConditionType.ALL ? "And" : "Or",
          parts.size() > 1,
          rows);
    }
    if (type == ConditionType.ALL || type == ConditionType.ANY) {
      rows.add(
          PartRows.row(
              "add" + way, TYPES, inset + "· Add", "Adds a condition.", "", "a condition…"));
    }
  }

  static @Nullable Object valueOf(Condition whole, Key row) {
    Condition part = whole;
    for (int index : wayOf(row)) {
      part = part.parts().get(index);
    }
    if (row.name().startsWith("amount")) {
      return part.type().countsFrames() ? (Object) (int) part.amount() : (Object) part.amount();
    }
    return row.name().startsWith("when") ? part.type() : null;
  }

  static Condition withValue(Condition whole, Key row, @Nullable Object value) {
    return requireNonNull(changed(whole, wayOf(row), row.name(), value));
  }

  /** Null for a part that is removed. */
  private static @Nullable Condition changed(
      Condition old, List<Integer> way, String row, @Nullable Object value) {
    List<Condition> parts = new ArrayList<>(old.parts());
    if (!way.isEmpty()) {
      int index = way.get(0);
      Condition part = changed(parts.remove(index), way.subList(1, way.size()), row, value);
      if (part != null) {
        parts.add(index, part);
      }
    } else if (value instanceof Number amount) {
      return Condition.of(old.type(), amount.doubleValue());
    } else if (row.startsWith("when")) {
      return value instanceof ConditionType type ? switched(old, type) : null;
    } else if (value instanceof ConditionType type) {
      parts.add(switched(Condition.SEES_PLAYER, type));
    }
    return Condition.of(old.type(), parts);
  }

  /** A compound condition begins with the old one as its part. */
  private static Condition switched(Condition old, ConditionType type) {
    if (type == old.type()) {
      return old;
    }
    if (!type.hasParts()) {
      return Condition.of(type, type.usual());
    }
    boolean lists =
        type != ConditionType.NOT && old.type() != ConditionType.NOT && old.type().hasParts();
    return Condition.of(type, lists ? old.parts() : List.of(old));
  }

  private static List<Integer> wayOf(Key row) {
    return Stream.of(StringUtils.split(row.name(), '-')).skip(1).map(Integer::valueOf).toList();
  }
}
