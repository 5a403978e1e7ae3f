package org.sightline.behaviour;

import java.util.List;
import org.sightline.search.Searcher;
import org.sightline.world.Terrain;

/** What all the tanks of one frame share. */
public record Surroundings(
    int frame, Terrain terrain, Searcher searcher, List<Target> players, List<Event> events) {}
