package org.sightline.world.setting;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One setting of a record: its name in a file, its type, and what its {@link Setting} says.
 *
 * @param refersTo the kind of item whose id the setting holds, or null if it holds no id
 */
public record Key(
    String name,
    ValueType type,
    String label,
    String help,
    String unit,
    double min,
    double max,
    List<Integer> oneOf,
    String absent,
    boolean required,
    @Nullable RecordType<?> refersTo) {

  /** Whether the setting can be null. */
  public boolean isOptional() {
    return !absent.isEmpty();
  }

  /** Whether the setting holds the id of an item. */
  public boolean isReference() {
    return refersTo != null;
  }

  /** Whether the setting may hold the id of this item. */
  public boolean canReferTo(Described item) {
    return item.recordType().equals(refersTo);
  }

  /** Returns a copy of a record, with this setting changed. */
  @SuppressWarnings("unchecked") // A record's copy has the record's class.
  public <T extends Described> T changedIn(T record, @Nullable Object value) {
    return (T) record.withValue(this, value);
  }

  /** Describes the numbers that the setting may hold, as in "4 or 8" and "0 to 512". */
  public String range() {
    return oneOf.isEmpty()
        ? Settings.plain(min) + " to " + Settings.plain(max)
        : oneOf.stream().map(String::valueOf).collect(Collectors.joining(" or "));
  }

  /** Returns why a number is not allowed, as in "must be from 1 to 100", or nothing if it is. */
  public Optional<String> objectionTo(double number) {
    boolean allowed =
        oneOf.isEmpty()
            ? number >= min && number <= max
            : oneOf.stream().anyMatch(choice -> choice == number);
    return allowed
        ? Optional.empty()
        : Optional.of((oneOf.isEmpty() ? "must be from " : "must be ") + range());
  }

  /** Returns a copy that is described in other words, for a row of a form. */
  public Key reworded(String newName, String newLabel, String newHelp, String newAbsent) {
    return new Key(
        newName, type, newLabel, newHelp, unit, min, max, oneOf, newAbsent, required, refersTo);
  }
}
