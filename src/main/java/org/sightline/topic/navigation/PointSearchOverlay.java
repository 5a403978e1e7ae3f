package org.sightline.topic.navigation;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.RecordedSide;
import org.sightline.api.Place;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.SearchRoles;
import org.sightline.topic.search.SearchStates;
import org.sightline.world.behaviour.Over;

/**
 * Draws a search of a graph on the map: the nodes' colours and parents, and the frontier's numbers.
 */
final class PointSearchOverlay {
  /** More labels than this would hide the graph. */
  private static final int MOST_LABELS = 12;

  private final Sketch sketch;
  private final RecordedSearch search;
  private final PointQuery query;
  private final int step;

  private PointSearchOverlay(Sketch sketch, RecordedSearch search, int step) {
    this.sketch = sketch;
    this.search = search;
    this.step = step;
    query = (PointQuery) search.query();
  }

  /** Returns the query of the search shown, if that search is between two points of the map. */
  static Optional<PointQuery> queryOf(Moment moment) {
    SearchMoment search = moment.search();
    return search != null
            && search.recorded().isPresent()
            && search.search().query() instanceof PointQuery query
        ? Optional.of(query)
        : Optional.empty();
  }

  static void joins(Sketch sketch, PointQuery query) {
    for (PointQuery.End end : List.of(query.from(), query.to())) {
      end.joins().keySet().stream()
          .sorted()
          .forEach(node -> sketch.line(NavigationRoles.JOIN, end.at(), query.at(node)));
    }
    if (query.isDirect()) {
      sketch.line(NavigationRoles.JOIN, query.from().at(), query.to().at());
    }
  }

  /** Draws a search that is under way in full, and a finished search as coloured nodes only. */
  static void sketch(Sketch sketch, SearchMoment moment) {
    PointSearchOverlay overlay =
        new PointSearchOverlay(sketch, moment.recorded().orElseThrow(), moment.step());
    List<Integer> reached = overlay.reached();
    if (moment.underWay()) {

      overlay.edges(reached);
    }
    overlay.nodes(reached, sketch.px(moment.underWay() ? 5.5 : 3.5));
    if (moment.underWay()) {
      overlay.frontier(moment);
      SearchStates.repeatedWork(sketch, overlay.search, overlay.step);
    }
  }

  private List<Integer> reached() {
    List<RecordedSide.States> sides =
        search.sides().stream().map(side -> side.statesAt(step)).toList();
    return IntStream.range(0, query.edges().size())
        .filter(
            node ->
                sketch.viewport().visible().contains(query.at(node))
                    && sides.stream().anyMatch(side -> side.at(node) != RecordedSide.State.UNSEEN))
        .limit(NetworkOverlay.MOST_IN_VIEW)
        .boxed()
        .toList();
  }

  private void edges(List<Integer> reached) {
    for (RecordedSide side : search.sides()) {
      for (int node : reached) {
        Place parent = side.recordAt(query.place(node), step).map(NodeRecord::parent).orElse(null);
        if (parent != null) {
          sketch.line(NavigationRoles.POINT_PARENT, query.at(parent), query.at(node));
        }
      }
    }
    sketch.polyline(SearchRoles.PLAN, search.pathAt(step).stream().map(query::at).toList());
    if (search.depth(step) > 0) {
      sketch.line(
          SearchRoles.TRIED_EDGE,
          query.at(search.currentAt(step).orElseThrow()),
          query.at(search.placeAt(step)));
    }
  }

  private void nodes(List<Integer> reached, double radius) {
    for (SearchStates.Colouring side : SearchStates.of(sketch, search, step)) {
      for (int node : reached) {
        Role role = side.at(node);
        if (role != null) {
          sketch.disc(
              SearchStates.small(role, NavigationRoles.OPEN_NODE, NavigationRoles.CLOSED_NODE),
              query.at(node),
              radius);
        }
      }
    }
  }

  private void frontier(SearchMoment moment) {
    Place subject = search.placeAt(step);
    Set<Place> named = new LinkedHashSet<>(List.of(subject));
    search
        .currentAt(step)
        .ifPresent(
            current -> {
              sketch.disc(SearchRoles.CURRENT, query.at(current), sketch.px(7));
              named.add(current);
            });
    if (search.depth(step) > 0 && !sketch.isAsking()) {
      sketch.disc(SearchRoles.NEIGHBOUR, query.at(subject), sketch.px(10));
    }
    if (!sketch.scenario().compare()) {
      // In the order of their names, which gives nothing away.
      requireNonNull(moment.openList()).bestFirst().stream()
          .limit(MOST_LABELS)
          .sorted(Comparator.comparingInt(NodeRecord::entry))
          .forEach(open -> named.add(open.place()));
    }
    if (query.options().over() == Over.WAYPOINTS
        && query.graph().size() <= MOST_LABELS
        && !sketch.scenario().compare()) {
      IntStream.range(0, query.graph().size()).mapToObj(query::place).forEach(named::add);
    }
    named.forEach(place -> sketch.labels().keepOff(Subject.place(query.at(place), sketch.px(6))));
    named.forEach(this::label);
  }

  private void label(Place place) {
    sketch.offer(SearchRoles.NODE_NUMBERS);
    String numbers =
        search
            .recordAt(place, step)
            .filter(known -> known.isOpen() && sketch.shows(SearchRoles.NODE_NUMBERS))
            .map(this::numbers)
            .orElse("");
    double clearance = sketch.px(query.node(place) < query.graph().size() ? 7 : 16);
    sketch.label(
        numbers.isEmpty() ? Roles.NAME : SearchRoles.NODE_NUMBERS,
        query.at(place),
        clearance,
        place + numbers,
        place.toString());
  }

  /** Writes a node's numbers in whole pixels. The open list's panel has the decimals. */
  private String numbers(NodeRecord known) {
    OrderingKey key = query.orderedBy();
    if (key == OrderingKey.F && sketch.isAsking()) {
      return ": " + Math.round(known.g()) + " + " + Math.round(known.h());
    }
    return key == OrderingKey.NONE ? "" : ": " + key.symbol() + " " + Math.round(known.f());
  }
}
