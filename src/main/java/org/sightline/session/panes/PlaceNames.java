package org.sightline.session.panes;

import org.sightline.api.Cell;
import org.sightline.api.Place;

/** What a cell or a node is called in a sentence. */
public final class PlaceNames {
  private PlaceNames() {}

  /** Returns a name such as "cell (3, 4)" or "node A". */
  public static String of(Place place) {
    return (place instanceof Cell ? "cell " : "node ") + place;
  }
}
