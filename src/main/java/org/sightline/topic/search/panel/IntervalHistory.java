package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.List;
import org.sightline.algorithm.navigation.polyanya.Node;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.api.Place;
import org.sightline.simulation.Position;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;

/** What Polyanya does with one of its nodes, in words. */
final class IntervalHistory {
  private IntervalHistory() {}

  static PlaceHistory of(String heading, Place place, RecordedPolyanya search, SearchMoment shown) {
    Node node = search.named(place).orElse(null);
    if (node == null) {
      return new PlaceHistory(
          heading,
          "Polyanya's nodes are intervals of portals. Click one to see what it did with that.",
          List.of());
    }
    List<PlaceHistory.Entry> entries = new ArrayList<>();
    entries.add(
        entry(search.openedAt(node), "opened, with " + node.root() + " as its root.", shown));
    if (search.expandedAt(node) != RecordedPolyanya.NEVER) {
      entries.add(entry(search.expandedAt(node), "expanded, as its f was the lowest.", shown));
    }
    return new PlaceHistory(
        heading,
        "Its root is "
            + node.root()
            + ", and its interval runs from "
            + Narration.unbreakable(
                Narration.fill(
                    "{0} to {1}", Facts.of(node.interval().left(), node.interval().right())))
            + ":\nf = g + h = "
            + Narration.sum(node.root().g(), node.h(), node.f())
            + ".",
        entries);
  }

  private static PlaceHistory.Entry entry(int step, String what, SearchMoment shown) {
    Position position = shown.positionOf(step);
    return new PlaceHistory.Entry(
        "Step " + (position.step() + 1) + ": " + what, position, step > shown.step());
  }
}
