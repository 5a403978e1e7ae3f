package org.sightline.algorithm.mapf.lacam;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Floor;

/**
 * LaCAM's constraint: where each of the first few agents must go next. It is a linked list, as
 * constraints share their beginnings.
 */
public record FixedMoves(int count, int agent, int cell, @Nullable FixedMoves earlier) {
  static final FixedMoves NONE = new FixedMoves(0, Floor.NONE, Floor.NONE, null);

  FixedMoves and(int nextAgent, int nextCell) {
    return new FixedMoves(count + 1, nextAgent, nextCell, this);
  }

  /** Returns the links that each fix one agent's move, the first agent's first. */
  public List<FixedMoves> each() {
    List<FixedMoves> links = new ArrayList<>();
    for (FixedMoves link = this; link != null && link.count > 0; link = link.earlier) {
      links.add(link);
    }
    Collections.reverse(links);
    return links;
  }
}
