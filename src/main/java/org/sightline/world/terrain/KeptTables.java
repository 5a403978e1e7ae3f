package org.sightline.world.terrain;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The last few tables that were worked out from one map or graph. Any thread may ask for one. */
public final class KeptTables {
  /** Enough for every search of a comparison to have its own. */
  private static final int MOST = 8;

  private final Map<Object, Object> tables = new LinkedHashMap<>();

  /** Returns the table with this key. Threads that want a table that is being made wait for it. */
  public synchronized <T> T get(Object key, Class<T> type, Supplier<T> make) {
    Object table = tables.remove(key);
    T found = table == null ? make.get() : type.cast(table);
    tables.put(key, found);
    if (tables.size() > MOST) {
      tables.remove(tables.keySet().iterator().next());
    }
    return found;
  }
}
