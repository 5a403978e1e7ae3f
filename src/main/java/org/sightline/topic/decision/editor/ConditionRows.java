package org.sightline.topic.decision.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** A condition and all its parts, as rows of the Properties tab. */
final class ConditionRows {
  private static final ValueType TYPES = new ValueType.Named(List.of(ConditionType.values()));

  /** What a row does to its part of the condition. */
  private enum Use {
    WHEN,
    AMOUNT,
    ADD
  }

  /** {@code way} leads to the row's part: [1, 0] is the first part of the whole's second part. */
  private record Slot(Use use, List<Integer> way, Condition part) {
    String name() {
      return Settings.spelling(use)
          + way.stream().map(index -> "-" + index).collect(Collectors.joining());
    }
  }

  private final Condition whole;
  private final Map<Key, Slot> slots = new LinkedHashMap<>();

  ConditionRows(Condition whole) {
    this.whole = whole;
    collect(whole, List.of(), "When", false);
  }

  List<Key> keys() {
    return List.copyOf(slots.keySet());
  }

  private void collect(Condition condition, List<Integer> way, String label, boolean removable) {
    ConditionType type = condition.type();
    add(new Slot(Use.WHEN, way, condition), TYPES, label, type.help(), removable ? "remove" : "");
    if (type.hasAmount()) {
      add(
          new Slot(Use.AMOUNT, way, condition),
          type.countsFrames() ? ValueType.Basic.WHOLE_NUMBER : ValueType.Basic.NUMBER,
          type.countsFrames() ? "Frames" : "Distance",
          type.help(),
          "");
    }
    List<Condition> parts = condition.parts();
    for (int i = 0; i < parts.size(); i++) {
      collect(
          parts.get(i),
          Stream.concat(way.stream(), Stream.of(i)).toList(),
          labelOfPart(type, i),
          parts.size() > 1);
    }
    if (type == ConditionType.ALL || type == ConditionType.ANY) {
      add(new Slot(Use.ADD, way, condition), TYPES, "· Add", "Adds a condition.", "a condition…");
    }
  }

  private static String labelOfPart(ConditionType compound, int index) {
    if (compound == ConditionType.NOT) {
      return "Not";
    }
    if (index == 0) {
      return "First";
    }
    return compound == ConditionType.ALL ? "And" : "Or";
  }

  private void add(Slot slot, ValueType type, String label, String help, String absent) {
    String unit = slot.use() == Use.AMOUNT ? slot.part().type().unit() : "";
    String inset = "· ".repeat(slot.way().size());
    slots.put(PartRows.row(slot.name(), type, inset + label, help, unit, absent), slot);
  }

  @Nullable Object valueOf(Key row) {
    Slot slot = requireNonNull(slots.get(row));
    Condition part = slot.part();
    return switch (slot.use()) {
      case WHEN -> part.type();
      case AMOUNT ->
          part.type().countsFrames() ? (Object) (int) part.amount() : (Object) part.amount();
      case ADD -> null;
    };
  }

  Condition withValue(Key row, @Nullable Object value) {
    Slot slot = requireNonNull(slots.get(row));
    return requireNonNull(changed(whole, slot.way(), slot.use(), value));
  }

  /** Returns the changed condition, or null if the change removes it. */
  private static @Nullable Condition changed(
      Condition old, List<Integer> way, Use use, @Nullable Object value) {
    List<Condition> parts = new ArrayList<>(old.parts());
    if (!way.isEmpty()) {
      int index = way.get(0);
      Condition part = changed(parts.remove(index), way.subList(1, way.size()), use, value);
      if (part != null) {
        parts.add(index, part);
      }
    } else if (value instanceof Number amount) {
      return Condition.of(old.type(), amount.doubleValue());
    } else if (use == Use.WHEN) {
      return value instanceof ConditionType type ? switched(old, type) : null;
    } else if (value instanceof ConditionType type) {
      parts.add(switched(Condition.SEES_PLAYER, type));
    }
    return Condition.of(old.type(), parts);
  }

  /**
   * Changes the type of a condition. A new compound condition has the old condition as its part.
   */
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
}
