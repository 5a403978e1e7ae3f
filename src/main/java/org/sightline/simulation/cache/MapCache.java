package org.sightline.simulation.cache;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.sightline.world.terrain.Terrain;

/** All that is worked out from the map while its doors stand one way. For one thread only. */
public final class MapCache {
  private final Terrain terrain;
  private final Map<Class<?>, Object> kept = new HashMap<>();

  MapCache(Terrain terrain) {
    this.terrain = terrain;
  }

  public Terrain terrain() {
    return terrain;
  }

  /** Returns the map's one object of this type, which is made when a controller first asks. */
  public <T> T kept(Class<T> type, Function<Terrain, T> make) {
    return type.cast(kept.computeIfAbsent(type, first -> make.apply(terrain)));
  }
}
