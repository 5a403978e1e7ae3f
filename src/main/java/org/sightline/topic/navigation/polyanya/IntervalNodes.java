package org.sightline.topic.navigation.polyanya;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.sightline.algorithm.navigation.polyanya.Node;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.Nodes;
import org.sightline.world.graph.NodeName;

/** The nodes that Polyanya has opened by a step. Each is pointed at by its interval. */
record IntervalNodes(RecordedPolyanya search, int step) implements Nodes {
  /** Of two nodes on one stretch of a portal, a click picks the newer. */
  @Override
  public Optional<Place> at(Point point, Viewport viewport) {
    ToDoubleFunction<Node> distance =
        node ->
            new Segment(node.interval().left(), node.interval().right())
                .nearestTo(point)
                .distanceTo(point);
    return search.openedBy(step).stream()
        .filter(node -> distance.applyAsDouble(node) <= REACH / viewport.scale())
        .min(Comparator.comparingDouble(distance).thenComparingInt(node -> -node.number()))
        .map(Node::name);
  }

  @Override
  public Optional<Point> centreOf(Place place) {
    return place.equals(search.query().start())
        ? Optional.of(search.query().from().at())
        : search.named(place).map(node -> node.interval().middle());
  }

  @Override
  public Optional<Place> named(String name) {
    return search.named(new NodeName(name.toUpperCase(Locale.ROOT))).map(Node::name);
  }
}
