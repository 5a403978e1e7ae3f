package org.sightline.simulation.cache;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.Terrain;

/** What is costly to make and changes no result, kept from frame to frame. For one thread only. */
public final class SimulationCache {
  private static final int MOST_STUDENT_SEARCHES = 64;

  private static final int MOST_MAPS = 8;

  private final Scenario scenario;
  private final Searcher searcher = new Searcher();
  private final Map<List<Boolean>, MapCache> maps = new LinkedHashMap<>();

  private final StudentProgram code;

  /** A frame that is run again must see the same search, even from code that tosses coins. */
  private final Map<GridQuery, Optional<StudentSearch>> studentSearches = new LinkedHashMap<>();

  private final Map<Class<?>, Object> kept = new HashMap<>();

  public SimulationCache(Scenario scenario, StudentProgram code) {

    this.code = code;
    this.scenario = scenario;
  }

  /**
   * Returns the map with these doors open. Two states of the doors share nothing, so nothing goes
   * stale.
   */
  public MapCache map(List<Boolean> open) {
    if (maps.size() == MOST_MAPS && !maps.containsKey(open)) {
      maps.remove(maps.keySet().iterator().next());
    }
    return maps.computeIfAbsent(open, doors -> new MapCache(new Terrain(scenario, doors)));
  }

  public StudentProgram code() {
    return code;
  }

  public Optional<StudentSearch> studentSearch(GridQuery query) {
    if (studentSearches.size() > MOST_STUDENT_SEARCHES) {
      studentSearches.remove(studentSearches.keySet().iterator().next());
    }
    return studentSearches.computeIfAbsent(query, code::search);
  }

  /** Returns the run's one object of this type, which is made when a controller first asks. */
  public <T> T kept(Class<T> type, Supplier<T> make) {
    return type.cast(kept.computeIfAbsent(type, first -> make.get()));
  }

  public Searcher searcher() {
    return searcher;
  }
}
