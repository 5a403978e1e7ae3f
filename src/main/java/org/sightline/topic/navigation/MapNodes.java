package org.sightline.topic.navigation;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.Nodes;
import org.sightline.world.graph.NodeName;

/** The nodes of a graph that stands on the map, while it is being searched. */
record MapNodes(PointQuery query) implements Nodes {
  @Override
  public Optional<Place> at(Point point, Viewport viewport) {
    return IntStream.range(0, query.edges().size())
        .filter(node -> query.at(node).distanceTo(point) <= REACH / viewport.scale())
        .boxed()
        .min(Comparator.comparingDouble(node -> query.at(node).distanceTo(point)))
        .map(query::place);
  }

  @Override
  public Optional<Point> centreOf(Place node) {
    return query.node(node) < 0 ? Optional.empty() : Optional.of(query.at(node));
  }

  @Override
  public Optional<Place> named(String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT), name.toLowerCase(Locale.ROOT))
        .<Place>map(NodeName::new)
        .filter(node -> query.node(node) >= 0)
        .findFirst();
  }
}
