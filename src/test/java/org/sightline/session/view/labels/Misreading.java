package org.sightline.session.view.labels;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sightline.algorithm.navigation.polyanya.Node;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Mark;
import org.sightline.session.view.labels.Shown.Round;
import org.sightline.session.view.labels.Shown.Text;
import org.sightline.topic.circumnavigate.CircumnavigateRoles;
import org.sightline.topic.circumnavigate.detour.Detour;
import org.sightline.topic.crowd.CrowdRoles;
import org.sightline.topic.decision.controller.DecisionController;
import org.sightline.topic.graph.GraphRoles;
import org.sightline.topic.guard.GuardState;
import org.sightline.topic.guard.Guarding;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.graph.NodeName;

/**
 * Reads each label as being about the nearest thing of its kind, and finds where that is untrue.
 */
record Misreading(Shown pane, Consumer<String> fault) {
  /** Things that are fewer screen pixels apart than this lie on top of each other. */
  private static final double TOGETHER = 6;

  void check() {
    Map<String, Round> bodies = pane.bodies();
    Map<String, Round> towns = pane.towns();
    Map<String, Round> goals = goals();
    Map<String, Round> corners = corners();
    Map<String, Round> nodes = namedNodes();
    for (Text text : pane.texts) {
      if (pane.isDiagram) {
        region(text);
      } else if (text.hasPlate()) {
        // "D (corner 3)" names corner 3, and "P1: 64 + 160" names P1.
        String name =
            text.words().replaceFirst("^[A-D, ]+ \\((corner )?(\\d+)\\)$", "$2").split(":", -1)[0];
        // In a comparison, the name of a tank is the title of its pane.
        Stream.of(
                pane.scenario().compare() ? Map.<String, Round>of() : bodies,
                towns,
                goals,
                corners,
                nodes)
            .filter(kind -> kind.containsKey(name))
            .limit(1)
            .forEach(kind -> expect(text, kind, name::equals));
        if (text.role() == SearchRoles.NODE_NUMBERS && !towns.isEmpty()) {
          expect(text, towns, town -> areNumbersOf(town, text.words()));
        } else if (text.role() == GraphRoles.EDGE_COST) {
          cost(text);
        } else if (text.words().startsWith("obstacle ")
            && pane.moment.terrain().obstacles().fits(text.caption().at(), pane.sketch.px(3))) {
          fault.accept("“" + text.words() + "” is not on an obstacle");
        } else if (!inState(text.words()).isEmpty()) {
          expect(text, bodies, inState(text.words())::contains);
        }
      }
    }
  }

  private void expect(Text text, Map<String, Round> kind, Predicate<String> isMeant) {
    Map.Entry<String, Round> nearest =
        kind.entrySet().stream()
            .filter(each -> each.getValue().gapTo(pane.view()) <= 0)
            .min(Comparator.comparingDouble(each -> each.getValue().gapTo(text.area())))
            .orElseThrow();
    Point there = nearest.getValue().centre();
    if (kind.entrySet().stream()
        .filter(each -> each.getValue().centre().distanceTo(there) * pane.scale() < TOGETHER)
        .noneMatch(each -> isMeant.test(each.getKey()))) {
      fault.accept("“" + text.words() + "” is nearest to " + nearest.getKey());
    }
  }

  /** Whether each number that is written is the town's g, h or f. */
  boolean areNumbersOf(String town, String written) {
    List<Double> own = new ArrayList<>();
    var query = pane.moment.graphQuery();
    own.add(query.report().h(pane.moment.terrain().graph().orElseThrow().number(town)));
    Optional.ofNullable(pane.moment.search())
        .flatMap(
            search ->
                search
                    .recorded()
                    .orElseThrow()
                    .recordOnEitherSide(new NodeName(town), search.step()))
        .ifPresent(known -> own.addAll(List.of(known.g(), known.f())));
    return Stream.of(written.split("[^\\d.]+", -1))
        .filter(number -> !number.isEmpty())
        .map(Double::parseDouble)
        .allMatch(number -> own.stream().anyMatch(each -> Math.abs(each - number) < 0.006));
  }

  /**
   * A cost must lie on an edge that has that cost. Edges that bend apart have it between their
   * ends.
   */
  private void cost(Text text) {
    var graph = pane.moment.terrain().graph().orElseThrow();
    double nearest = Double.POSITIVE_INFINITY;
    double meant = Double.POSITIVE_INFINITY;
    for (int edge = 0; edge < graph.edgeCount(); edge++) {
      double away =
          new Segment(graph.at(graph.from(edge)), graph.at(graph.to(edge)))
              .distanceTo(text.caption().at());
      nearest = Math.min(nearest, away);
      if (Math.abs(graph.cost(edge) - Double.parseDouble(text.words())) < 0.006) {
        meant = Math.min(meant, away);
      }
    }
    if (meant > nearest + 1e-6) {
      fault.accept("the cost “" + text.words() + "” is nearest to another edge");
    }
  }

  /** The tanks of which a word is true just before or just after the frame. */
  private List<String> inState(String word) {
    List<String> tanks = new ArrayList<>();
    for (int i = 0; pane.isMap() && i < pane.scenario().tanks().size(); i++) {
      for (var world :
          List.of(pane.moment.frameRecord().before(), pane.moment.frameRecord().after())) {
        var controller = world.tanks().get(i).controller();
        if ((controller instanceof DecisionController decider && decider.currentName().equals(word))
            || (controller instanceof Guarding guard
                && word.equals(
                    Map.of(
                            GuardState.CHASING,
                            "!",
                            GuardState.SEARCHING,
                            "?",
                            GuardState.TAKEN_OUT,
                            "out")
                        .get(guard.state())))) {
          tanks.add(pane.scenario().tanks().get(i).id());
        }
      }
    }
    return tanks;
  }

  private Map<String, Round> goals() {
    Map<String, Round> goals = new LinkedHashMap<>();
    for (var tank : pane.scenario().tanks()) {
      tank.goal()
          .filter(any -> pane.scenario().tanks().size() == 2)
          .ifPresent(goal -> goals.put("goal of " + tank.id(), new Round(goal, 0)));
    }
    return goals;
  }

  /** The corners of an obstacle that have a dot. */
  private Map<String, Round> corners() {
    // Where corners are too crowded for numbers, only those with letters are named.
    boolean numbered =
        pane.texts.stream()
            .anyMatch(
                text ->
                    text.role() == CircumnavigateRoles.CORNER_NUMBER
                        && text.words().matches("\\d+"));
    List<Point> dotted = pane.discs(CircumnavigateRoles.CORNER).map(Mark.Disc::centre).toList();
    Map<String, Round> corners = new LinkedHashMap<>();
    if (!dotted.isEmpty()) {
      pane.moment.stepsOfDecision().stream()
          .filter(step -> step.is(Detour.CORNER))
          .map(step -> step.fact(0, Detour.Corner.class))
          .filter(corner -> dotted.contains(corner.at()))
          .filter(
              corner ->
                  numbered
                      || pane.texts.stream()
                          .anyMatch(text -> text.words().matches(".*[( ]" + corner.name() + "\\)")))
          .forEach(corner -> corners.put(corner.name(), new Round(corner.at(), 0)));
    }
    return corners;
  }

  /** The nodes that a search on the map has reached. */
  private Map<String, Round> namedNodes() {
    Map<String, Round> nodes = new LinkedHashMap<>();
    var search = pane.moment.search();
    if (pane.isSearching() && search.search() instanceof RecordedPolyanya polyanya) {
      for (Node node : polyanya.openedBy(search.step())) {
        nodes.put(node.name().id(), new Round(node.interval().middle(), 0));
        if (node.root().isCorner()) {
          nodes.put(node.root().toString(), new Round(node.root().at(), 0));
        }
      }
    } else if (pane.isSearching() && search.search().query() instanceof PointQuery query) {
      for (int node = 0; node < query.edges().size(); node++) {
        if (search
            .recorded()
            .orElseThrow()
            .recordOnEitherSide(query.place(node), search.step())
            .isPresent()) {
          nodes.put(query.place(node).toString(), new Round(query.at(node), 0));
        }
      }
    }
    return nodes;
  }

  /**
   * In velocity space, "hits" lies within the cone, and "chosen" on the safe side of every line.
   */
  private void region(Text text) {
    if (text.role() == CrowdRoles.OBSTACLE_TAG
        && pane.marks.stream()
            .flatMap(mark -> Shown.outline(mark, CrowdRoles.VELOCITY_OBSTACLE::equals).stream())
            .noneMatch(cone -> cone.contains(Shown.rectangle(text.area())))) {
      fault.accept("“" + text.words() + "” is outside its cone");
    }
    for (Mark safe : text.words().equals("chosen") ? pane.marks : List.<Mark>of()) {
      if (safe instanceof Mark.Area area
          && area.role() == CrowdRoles.SAFE
          && !standsOutside(text)) {
        Point inside =
            area.corners().stream()
                .reduce(Point::plus)
                .orElseThrow()
                .times(1.0 / area.corners().size());
        pane.marks.stream()
            .flatMap(
                mark ->
                    mark instanceof Mark.Polyline line && line.role() == CrowdRoles.HALF_PLANE
                        ? line.segments()
                        : Stream.empty())
            .filter(line -> line.sideOf(inside) != line.sideOf(text.caption().at()))
            .forEach(line -> fault.accept("“chosen” is on the hatched side of a line"));
      }
    }
  }

  /** Among several lines, a label may keep out of the way beyond the circle of full speed. */
  private boolean standsOutside(Text text) {
    Mark.Disc circle = pane.discs(CrowdRoles.SPEED_LIMIT).findFirst().orElseThrow();
    return pane.scenario().tanks().size() > 2
        && circle.centre().distanceTo(text.caption().at()) > circle.radius();
  }
}
