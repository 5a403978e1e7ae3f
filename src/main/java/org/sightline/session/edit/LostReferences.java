package org.sightline.session.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sightline.world.Item;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.HasActions;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;

/** Fixes the settings that name items which are gone, however deeply behaviours are nested. */
final class LostReferences {
  private LostReferences() {}

  /**
   * Clears an item's references to what is gone. A behaviour that requires its reference becomes
   * "stand".
   */
  static Item forget(Item item, Set<String> gone) {
    return (Item) fixRecord(item, gone).orElseThrow();
  }

  /**
   * Returns the fixed record. The result is empty if the record has lost something that it
   * requires, and is not itself a behaviour.
   */
  private static Optional<Object> fixRecord(Described record, Set<String> gone) {
    Described fixed = record;
    for (Key key : record.recordType().keys()) {
      Object value = record.valueOf(key);
      if (value == null) {
        continue;
      }
      Optional<Object> kept = fixValue(key, value, gone);
      if (kept.isEmpty() && (key.required() || !key.isOptional())) {
        return record instanceof Behaviour ? Optional.of(Stand.DEFAULTS) : Optional.empty();
      }
      if (!kept.equals(Optional.of(value))) {
        fixed = fixed.withValue(key, kept.orElse(null));
      }
    }
    return Optional.of(fixed);
  }

  private static Optional<Object> fixValue(Key key, Object value, Set<String> gone) {
    if (value instanceof String id && key.isReference() && gone.contains(id)) {
      return Optional.empty();
    }
    if (value instanceof HasActions part) {
      return Optional.of(
          part.withActions(action -> (Activity) fixRecord(action, gone).orElseThrow()));
    }
    if (value instanceof List<?> list) {
      List<Object> kept =
          list.stream().flatMap(each -> fixValue(key, each, gone).stream()).toList();
      return kept.isEmpty() && !list.isEmpty() && key.required()
          ? Optional.empty()
          : Optional.of(kept);
    }
    return value instanceof Described record ? fixRecord(record, gone) : Optional.of(value);
  }
}
