package org.sightline.session.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;
import org.sightline.world.steering.Force;
import org.sightline.world.steering.ForceType;
import org.sightline.world.steering.Steer;

/** A list of forces as rows of the sheet: each one's settings, and then a row that adds another. */
record ForceRows(List<Force> forces) implements Described {
  static final ValueType LIST = new ValueType.ListOf(Force.SETTINGS);
  private static final String ADD = "add";

  static boolean isWeight(Key key) {
    return key.name().matches("weight-\\d+");
  }

  @Override
  public RecordType<?> recordType() {
    List<Key> rows = new ArrayList<>();
    for (int i = 0; i < forces.size(); i++) {
      ForceType type = forces.get(i).type();
      rows.add(
          row(
              ownKey("type"),
              "type-" + i,
              "Force " + (i + 1),
              "Which force it is. Pick “remove” to take it out.",
              "remove"));
      rows.add(row(ownKey("weight"), i, ""));
      if (type.usualRange() > 0) {
        rows.add(row(ownKey("range"), i, Settings.plain(type.usualRange())));
      }
      if (type == ForceType.FOLLOW_PATH) {
        rows.add(row(ownKey("path"), i, ownKey("path").absent()));
      }
    }
    if (forces.size() < Steer.MOST_FORCES) {
      rows.add(row(ownKey("type"), ADD, "Add", "Adds a force, with a weight of 1.", "a force…"));
    }
    return new RecordType<>("Forces", () -> this, rows);
  }

  private static Key row(Key like, int force, String absent) {
    return row(like, like.name() + "-" + force, like.label(), like.help(), absent);
  }

  private static Key row(Key like, String name, String label, String help, String absent) {
    return new Key(
        name,
        like.type(),
        label,
        help,
        like.unit(),
        like.min(),
        like.max(),
        like.oneOf(),
        absent,
        false,
        like.refersTo());
  }

  private static Key ownKey(String row) {
    return Force.SETTINGS.keys().stream()
        .filter(key -> row.startsWith(key.name()))
        .findFirst()
        .orElseThrow();
  }

  private static int indexOf(Key row) {
    return Integer.parseInt(StringUtils.substringAfter(row.name(), "-"));
  }

  @Override
  public @Nullable Object valueOf(Key row) {
    return row.name().equals(ADD) ? null : forces.get(indexOf(row)).valueOf(ownKey(row.name()));
  }

  @Override
  public ForceRows withValue(Key row, @Nullable Object value) {
    List<Force> changed = new ArrayList<>(forces);
    if (row.name().equals(ADD)) {
      Optional.ofNullable((ForceType) value).ifPresent(type -> changed.add(Force.of(type, 1)));
    } else if (value == null && row.name().startsWith("type")) {
      changed.remove(indexOf(row));
    } else {
      changed.set(indexOf(row), ownKey(row.name()).changedIn(forces.get(indexOf(row)), value));
    }
    return new ForceRows(changed);
  }
}
