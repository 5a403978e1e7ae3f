package org.sightline.behaviour;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.sightline.outline.Outlines;
import org.sightline.search.OwnCode;
import org.sightline.search.OwnSearch;
import org.sightline.search.Query;
import org.sightline.search.Searcher;
import org.sightline.world.Scenario;
import org.sightline.world.Terrain;

/** What is costly to make and changes no result, kept from frame to frame. For one thread only. */
public final class Workbench {
  private static final int MOST_OWN_SEARCHES = 64;

  private final Terrain terrain;
  private final Searcher searcher = new Searcher();
  private final Map<Double, Outlines> outlines = new HashMap<>();

  private final OwnCode code;

  /** A frame that is run again must see the same search, even from code that tosses coins. */
  private final Map<Query, Optional<OwnSearch>> ownSearches = new LinkedHashMap<>();

  public Workbench(Scenario scenario, OwnCode code) {
    this.code = code;
    terrain = new Terrain(scenario);
  }

  public Terrain terrain() {
    return terrain;
  }

  public OwnCode code() {
    return code;
  }

  Optional<OwnSearch> ownSearch(Query query) {
    if (ownSearches.size() > MOST_OWN_SEARCHES) {
      ownSearches.remove(ownSearches.keySet().iterator().next());
    }
    return ownSearches.computeIfAbsent(query, code::search);
  }

  Searcher searcher() {
    return searcher;
  }

  Outlines outlines(double margin) {
    return outlines.computeIfAbsent(margin, wide -> new Outlines(terrain, wide));
  }
}
