package org.sightline.behaviour;

import java.util.HashMap;
import java.util.Map;
import org.sightline.outline.Outlines;
import org.sightline.search.Searcher;
import org.sightline.world.Scenario;
import org.sightline.world.Terrain;

/** What is costly to make and changes no result, kept from frame to frame. For one thread only. */
public final class Workbench {
  private final Terrain terrain;
  private final Searcher searcher = new Searcher();
  private final Map<Double, Outlines> outlines = new HashMap<>();

  public Workbench(Scenario scenario) {
    terrain = new Terrain(scenario);
  }

  public Terrain terrain() {
    return terrain;
  }

  Searcher searcher() {
    return searcher;
  }

  Outlines outlines(double margin) {
    return outlines.computeIfAbsent(margin, wide -> new Outlines(terrain, wide));
  }
}
