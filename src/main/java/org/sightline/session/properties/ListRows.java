package org.sightline.session.properties;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.RecordType;

/**
 * Turns a list of records into rows of a form: the settings of each entry, and then a row that adds
 * an entry. An entry's first setting says which kind of entry it is, and can also remove it.
 */
final class ListRows implements Described {
  /** The setting of an entry that a row stands for. The row that adds is past the last entry. */
  private record Slot(int index, Key key) {}

  private final RecordType<?> entryType;
  private final List<Described> entries;
  private final Key kind;
  private final Map<Key, Slot> slots = new LinkedHashMap<>();

  ListRows(RecordType<?> entryType, List<?> list) {
    this.entryType = entryType;
    entries = list.stream().map(Described.class::cast).toList();
    kind = entryType.keys().get(0);
    for (int i = 0; i < entries.size(); i++) {
      String help = kind.help() + " Pick “remove” to take it out.";
      slots.put(
          kind.reworded(kind.name() + "-" + i, kind.label() + " " + (i + 1), help, "remove"),
          new Slot(i, kind));
      addSettingsOf(i);
    }
    String noun = entryType.noun();
    slots.put(
        kind.reworded("add", "Add", "Adds a " + noun + ".", "a " + noun + "…"),
        new Slot(entries.size(), kind));
  }

  private void addSettingsOf(int index) {
    for (Key key : entryType.keys().subList(1, entryType.keys().size())) {
      entries
          .get(index)
          .offered(key)
          .map(row -> row.reworded(key.name() + "-" + index, row.label(), row.help(), row.absent()))
          .ifPresent(row -> slots.put(row, new Slot(index, key)));
    }
  }

  List<Described> entries() {
    return entries;
  }

  @Override
  public RecordType<?> recordType() {
    return new RecordType<>("List", () -> this, List.copyOf(slots.keySet()));
  }

  @Override
  public @Nullable Object valueOf(Key row) {
    Slot slot = requireNonNull(slots.get(row));
    return slot.index() == entries.size() ? null : entries.get(slot.index()).valueOf(slot.key());
  }

  @Override
  public ListRows withValue(Key row, @Nullable Object value) {
    Slot slot = requireNonNull(slots.get(row));
    List<Described> changed = new ArrayList<>(entries);
    if (slot.index() == entries.size()) {
      changed.add(entryType.defaults());
    }
    if (value == null && slot.key().equals(kind)) {
      changed.remove(slot.index());
    } else {
      changed.set(slot.index(), changed.get(slot.index()).withValue(slot.key(), value));
    }
    return new ListRows(entryType, changed);
  }
}
