package org.sightline.session.properties;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.ValueType;

/**
 * One row of the Properties tab: a setting, and the settings that lead to the record that holds it.
 *
 * @param path from the selected thing inwards, ending with the row's own setting
 */
public record FormField(List<Key> path) {
  /** Returns the rows for an item or a scenario. Each behaviour is followed by its own settings. */
  public static List<FormField> of(Described subject) {
    if (subject instanceof Scenario scenario) {
      return scenario.recordType().keys().stream()
          .filter(key -> isTypedIn(scenario, key))
          .map(key -> new FormField(List.of(key)))
          .toList();
    }
    List<FormField> fields = new ArrayList<>();
    collect(subject, List.of(), fields);
    fields.sort(Comparator.comparingInt(FormField::rank));
    return fields;
  }

  /** Whether a scenario's setting has a row. The others are edited on the map and in the notes. */
  private static boolean isTypedIn(Scenario scenario, Key key) {
    return switch (key.name()) {
      case "notes", "$schema" -> false;
      case "collide" -> scenario.agents().size() > 1;
      default -> key.type().isNumber() || key.type() == ValueType.Basic.TEXT;
    };
  }

  /** A behaviour is what a lesson changes most, so it comes straight after the name. */
  private int rank() {
    if (is("id")) {
      return 0;
    }
    return isBehaviour(path.get(0)) ? 1 : 2;
  }

  private static void collect(Described record, List<Key> outer, List<FormField> fields) {
    for (Key key : record.recordType().keys()) {
      List<Key> path = Stream.concat(outer.stream(), Stream.of(key)).toList();
      Object value = read(record, key);
      // A point that is absent, such as a goal, is first placed on the map.
      boolean unplaced = value == null && key.type() == ValueType.Basic.POINT;
      if (record.offered(key).isEmpty() || unplaced) {
        continue;
      }
      if (!(value instanceof ListRows)) {
        fields.add(new FormField(path));
      }
      if (value instanceof Described inner) {
        collect(inner, path, fields);
      }
    }
  }

  static boolean isBehaviour(Key key) {
    return key.type() instanceof ValueType.AnyBehaviour;
  }

  public Key key() {
    return path.get(path.size() - 1);
  }

  public ValueType type() {
    return key().type();
  }

  /** Whether this is the selected thing's own setting of this name. */
  public boolean is(String name) {
    return depth() == 0 && key().name().equals(name);
  }

  public boolean isOptional() {
    return key().isOptional();
  }

  private int depth() {
    return path.size() - 1;
  }

  /**
   * The id of the row's control: "setting-weight" or, inside a nested behaviour,
   * "setting-chase-weight".
   */
  public String id() {
    return path.stream()
        .skip(Math.min(1, depth()))
        .map(Key::name)
        .collect(Collectors.joining("-", "setting-", ""));
  }

  /** The numbers that the setting may hold, as in "0 to 512"; empty if it is not a number. */
  String range() {
    return type().isNumber() ? key().range() : "";
  }

  /** The label with the range and the unit, as in "Speed: 0 to 512 px/frame". */
  String summary() {
    String facts = (range() + " " + key().unit()).strip();
    return key().label() + (facts.isEmpty() ? "" : ": " + facts);
  }

  @Nullable Object valueIn(Described subject) {
    Object value = subject;
    for (Key key : path) {
      value = read((Described) requireNonNull(value), key);
    }
    return value;
  }

  /** A copy of the subject with this setting changed. */
  <T extends Described> T with(T subject, @Nullable Object value) {
    Key first = path.get(0);
    Object changed =
        depth() == 0
            ? value
            : new FormField(path.subList(1, path.size()))
                .with((Described) requireNonNull(read(subject, first)), value);
    return first.changedIn(subject, changed instanceof ListRows rows ? rows.entries() : changed);
  }

  private static @Nullable Object read(Described record, Key key) {
    Object value = record.valueOf(key);
    return key.type() instanceof ValueType.ListOf list
            && list.entry() instanceof RecordType<?> entryType
        ? new ListRows(entryType, (List<?>) requireNonNull(value))
        : value;
  }

  private boolean isInList() {
    return depth() > 0 && path.get(depth() - 1).type() instanceof ValueType.ListOf;
  }

  /**
   * Whether the row has a slider. A number that every entry of a list has is tuned against the
   * others.
   */
  boolean isDragged() {
    return isInList() && type() == ValueType.Basic.NUMBER && !isOptional();
  }

  /**
   * How far the label is set in. A list has no row of its own, so each entry's kind takes its
   * place.
   */
  int indent() {
    return isInList() && type() instanceof ValueType.Named ? depth() - 1 : depth();
  }
}
