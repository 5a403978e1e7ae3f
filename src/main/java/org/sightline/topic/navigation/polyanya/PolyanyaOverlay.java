package org.sightline.topic.navigation.polyanya;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.sightline.algorithm.navigation.polyanya.Interval;
import org.sightline.algorithm.navigation.polyanya.Node;
import org.sightline.algorithm.navigation.polyanya.Polyanya;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.algorithm.navigation.polyanya.Root;
import org.sightline.algorithm.navigation.polyanya.View;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.topic.search.SearchRoles;

/** Polyanya after one of its steps: its roots and intervals, and what the current root can see. */
record PolyanyaOverlay(Sketch sketch, RecordedPolyanya search, int step) {
  /** The most intervals of one kind that are drawn. More would be only a smear. */
  private static final int MOST_IN_VIEW = 6000;

  /** The most open nodes that are labelled, and tied to their roots. */
  private static final int MOST_LABELS = 10;

  /**
   * Draws the intervals that have been expanded and, during the search, the current root's view.
   */
  void areas(boolean underWay) {
    boolean searching = underWay && !search.step(step).is(Polyanya.FOUND);
    Node current = searching ? search.expandingAt(step).orElse(null) : null;
    if (current != null) {
      view(current);
    } else if (searching) {
      search.startPolygons().forEach(polygon -> area(PolyanyaRoles.IN_SIGHT, polygon));
    }
    inView(node -> search.expandedAt(node) <= step && !node.equals(current))
        .forEach(node -> line(PolyanyaRoles.EXPANDED, node.interval()));
  }

  private void view(Node node) {
    Point root = node.root().at();
    Interval interval = node.interval();
    area(PolyanyaRoles.IN_SIGHT, List.of(root, interval.left(), interval.right()));
    sketch.polyline(PolyanyaRoles.RAY, List.of(interval.left(), root, interval.right()));
    if (!sketch.isAsking() && !search.step(step).is(Polyanya.STALE)) {
      View view = search.viewOf(node);
      area(PolyanyaRoles.IN_SIGHT, view.inSight());
      area(PolyanyaRoles.OUT_OF_SIGHT, view.pastLeft());
      area(PolyanyaRoles.OUT_OF_SIGHT, view.pastRight());
    }
  }

  /** Draws the open nodes, the node that is being expanded, and what the step is about. */
  void details() {
    if (search.step(step).is(Polyanya.FOUND)) {
      route(search.result().places().stream().map(Root.class::cast).toList());
      return;
    }
    search.intervalAt(step).ifPresent(marked -> line(SearchRoles.TRIED_EDGE, marked));
    List<Node> open = inView(node -> search.expandedAt(node) > step);
    open.forEach(node -> line(PolyanyaRoles.OPEN, node.interval()));

    Set<Node> named = new LinkedHashSet<>();
    search.nodeAt(step).ifPresent(named::add);
    search
        .expandingAt(step)
        .ifPresent(
            current -> {
              sketch.polyline(
                  SearchRoles.PLAN, current.root().route().stream().map(Root::at).toList());
              line(PolyanyaRoles.CURRENT, current.interval());
              named.add(current);
            });
    if (!sketch.scenario().compare()) {
      open.stream()
          .sorted(Comparator.comparingDouble(Node::f))
          .limit(MOST_LABELS)
          .forEach(named::add);
    }
    named.forEach(this::tieToRoot);
    Map<Point, Root> roots = new LinkedHashMap<>();
    named.forEach(node -> roots.putIfAbsent(node.root().at(), node.root()));
    search.rivalAt(step).ifPresent(rival -> roots.putIfAbsent(rival.at(), rival));
    roots.values().forEach(this::root);
    if (roots.isEmpty()) {
      sketch.label(Tags.NOTE, search.query().from().at(), sketch.px(18), "S");
    }
    sketch.label(Tags.NOTE, search.query().to().at(), sketch.px(18), "G");
    named.forEach(this::label);
  }

  private void route(List<Root> roots) {
    sketch.polyline(SearchRoles.PLAN, roots.stream().map(Root::at).toList());
    roots.stream()
        .filter(root -> sketch.viewport().visible().contains(root.at()))
        .limit(3L * MOST_LABELS)
        .forEach(this::root);
  }

  private void tieToRoot(Node node) {
    if (search.expandedAt(node) > step) {
      sketch.line(PolyanyaRoles.TO_ROOT, node.root().at(), node.interval().middle());
    }
    sketch.disc(PolyanyaRoles.INTERVAL_END, node.interval().left(), sketch.px(3));
    sketch.disc(PolyanyaRoles.INTERVAL_END, node.interval().right(), sketch.px(3));
  }

  private void root(Root root) {
    sketch.disc(PolyanyaRoles.ROOT, root.at(), sketch.px(5));
    sketch.label(Tags.NOTE, root.at(), sketch.px(root.isCorner() ? 7 : 18), root.toString());
  }

  private void label(Node node) {
    sketch.offer(SearchRoles.NODE_NUMBERS);
    String name = node.name().id();
    boolean numbered = search.expandedAt(node) > step && sketch.shows(SearchRoles.NODE_NUMBERS);
    sketch.label(
        numbered ? SearchRoles.NODE_NUMBERS : Roles.NAME,
        node.interval().middle(),
        sketch.px(6),
        numbered ? name + ": f " + Math.round(node.f()) : name,
        name);
  }

  private List<Node> inView(Predicate<Node> wanted) {
    Box view = sketch.viewport().visible();
    return search.openedBy(step).stream()
        .filter(wanted)
        .filter(
            node ->
                new Segment(node.interval().left(), node.interval().right()).bounds().meets(view))
        .limit(MOST_IN_VIEW)
        .toList();
  }

  private void area(Role role, List<Point> outline) {
    if (!outline.isEmpty()) {
      sketch.area(role, outline);
    }
  }

  private void line(Role role, Interval interval) {
    sketch.line(role, interval.left(), interval.right());
  }
}
