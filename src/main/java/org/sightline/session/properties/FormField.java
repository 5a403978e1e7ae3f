package org.sightline.session.properties;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Scenario;
import org.sightline.world.decision.Decider;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.ValueType;
import org.sightline.world.steering.Steer;

/**
 * One row of the sheet: a setting, and the settings that lead to the record that holds it.
 *
 * @param path from the selected thing inwards, ending with the row's own setting
 */
public record FormField(List<Key> path) {
  /** The rows for an item or a scenario. Each behaviour is followed by its own settings. */
  public static List<FormField> of(Described subject) {
    List<FormField> fields = new ArrayList<>();
    collect(subject, List.of(), fields);
    if (subject instanceof Scenario scenario) {
      // The rest is edited on the map and in the notes.
      fields.removeIf(
          field ->
              !(field.isNumber()
                      || field.type() == ValueType.Basic.TEXT
                      || (field.is("collide") && scenario.agents().size() > 1))
                  || field.depth() > 0
                  || field.is("notes")
                  || field.is("$schema"));
    }
    // A behaviour is what a lesson changes most, so it must be in view without scrolling.
    fields.sort(
        Comparator.comparingInt(
            field -> field.is("id") ? 0 : isBehaviour(field.path.get(0)) ? 1 : 2));
    return fields;
  }

  private static void collect(Described record, List<Key> outer, List<FormField> fields) {
    for (Key key : record.recordType().keys()) {
      List<Key> path = Stream.concat(outer.stream(), Stream.of(key)).toList();
      // A goal is placed on the map, forces have a row each, and a diagram has the states and
      // nodes.
      if (!key.type().equals(ForceRows.LIST)
          && !(record instanceof Decider && !key.type().isNumber())
          && !(key.name().equals("goal") && record.valueOf(key) == null)) {
        fields.add(new FormField(path));
      }
      if (read(record, key) instanceof Described inner) {
        collect(inner, path, fields);
      }
    }
  }

  public static boolean isBehaviour(Key key) {
    return key.type() instanceof ValueType.AnyBehaviour;
  }

  public Key key() {
    return path.get(path.size() - 1);
  }

  public ValueType type() {
    return key().type();
  }

  /** Whether it is the selected thing's own setting of this name. */
  public boolean is(String name) {
    return depth() == 0 && key().name().equals(name);
  }

  public boolean isNumber() {
    return type().isNumber();
  }

  public boolean isOptional() {
    return key().isOptional();
  }

  public int depth() {
    return path.size() - 1;
  }

  /** Its editor's id: "setting-weight" or, inside a nested behaviour, "setting-chase-weight". */
  public String id() {
    return path.stream()
        .skip(Math.min(1, depth()))
        .map(Key::name)
        .collect(Collectors.joining("-", "setting-", ""));
  }

  /** The numbers that it may hold, as in "0 to 512"; empty if it is not a number. */
  public String range() {
    return isNumber() ? key().range() : "";
  }

  /** The label with the range and the unit, as in "Speed: 0 to 512 px/frame". */
  public String summary() {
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
    return first.changedIn(subject, changed instanceof ForceRows rows ? rows.forces() : changed);
  }

  private static @Nullable Object read(Described record, Key key) {
    return key.type().equals(ForceRows.LIST)
        ? new ForceRows(((Steer) record).forces())
        : record.valueOf(key);
  }

  /** Whether it has a slider beside its number. */
  public boolean isDragged() {
    return ForceRows.isWeight(key());
  }

  /** How far its label is set in. The list of forces has no row for its own to be under. */
  public int indent() {
    return depth()
        - (path.stream().anyMatch(key -> key.type().equals(ForceRows.LIST))
                && key().type() instanceof ValueType.Named
            ? 1
            : 0);
  }
}
