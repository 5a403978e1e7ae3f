package org.sightline.topic.navigation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sightline.algorithm.navigation.BareMesh;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.PortalGraph;
import org.sightline.algorithm.navigation.Shortcuts;
import org.sightline.algorithm.navigation.Trip;
import org.sightline.algorithm.navigation.Waypoints;
import org.sightline.algorithm.search.nearest.NearestPlace;
import org.sightline.algorithm.search.nearest.Reach;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.PlanSize;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.navigation.OffGridPathfinding.Plan;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.NodeName;

/** Makes one plan over a network, for an {@link OffGridPathfinding} tank. */
record OffGridPlanning(AgentContext context, Pathfind settings, Target target, Network network) {
  /**
   * Plans to the target or, failing that, to the nearest place. The narration opens with the news.
   */
  Plan plan(String news) {
    double near = Math.max(0, context.vehicle().arrivalDistance(target));
    Plan direct = planOf(new Trip(context.at(), target.at(), near), news);
    List<Point> inReach =
        direct.points().isEmpty() && settings.nearest()
            ? network.placesInReach(context.at(), target.at())
            : List.of();
    if (inReach.isEmpty()) {
      return direct;
    }
    context.step(OffGridPathfinding.SEEK_NEAREST, target.id(), direct.failure());
    Recorder recorder = context.log().recorder();
    Point nearest =
        recorder
            .inside(() -> NearestPlace.choose(Reach.ofPoints(inReach, target.at()), recorder))
            .position();
    Plan way = planOf(new Trip(context.at(), nearest, 0), "That place is now the goal. ");
    return new Plan(
        way.frame(), way.targetAt(), way.points(), way.nodes(), direct.failure(), way.size());
  }

  private Plan planOf(Trip trip, String news) {
    PlanSize none =
        new PlanSize(Double.POSITIVE_INFINITY, network.graph().size(), network.graph().edgeCount());
    PointQuery query = network.query(trip, settings).orElse(null);
    if (query == null) {
      return Plan.failed(
          context,
          target,
          settings.over().phrase() + " has no room for the tank's body near one of the two",
          none);
    }
    context.step(
        network instanceof BareMesh ? OffGridPathfinding.LOCATE : OffGridPathfinding.JOIN,
        query,
        news,
        Narration.count(query.from().joins().size(), "node"),
        Narration.count(query.to().joins().size(), "node"),
        query.isDirect() ? ", and they have a clear run to each other" : "",
        query.start(),
        query.goals().get(0));
    context.step(OffGridPathfinding.SEARCH, settings.over().phrase());
    SearchResult result =
        network.search(query, context.planner().cache().searcher(), context.log().recorder());
    context.planner().countCells(result.expanded());
    String expanded = Narration.count(result.expanded(), "node");
    if (!result.found()) {
      return Plan.failed(context, target, whyNoRoute(expanded), none);
    }
    List<Point> points =
        network instanceof PortalGraph mesh
            ? routeOver(mesh, query, result)
            : network.route(query, result, context.log().recorder());
    if (network instanceof BareMesh) {
      context.step(OffGridPathfinding.ALREADY_TIGHT);
    }
    double length = Network.lengthOf(points);
    context
        .log()
        .announcePlan(
            settings.over() == Over.WAYPOINTS ? result.cost() : length, result.expanded());
    context.step(
        OffGridPathfinding.PLANNED,
        length,
        Narration.count(Math.max(0, points.size() - 2L), "bend"),
        expanded);
    Map<Point, Place> nodes = new HashMap<>();
    result
        .places()
        .forEach(
            node -> nodes.putIfAbsent(network.pointOf(node, query), new NodeName(node.toString())));
    nodes.remove(query.from().at());
    nodes.remove(query.to().at());
    return new Plan(
        context.frame(),
        target.at(),
        points,
        nodes,
        "",
        new PlanSize(length, none.nodes(), none.edges()));
  }

  private String whyNoRoute(String expanded) {
    if (network instanceof BareMesh) {
      return "no portals lead to its part of the mesh";
    }
    return network instanceof Waypoints && network.graph().size() == 0
        ? "no waypoints have been drawn with the Graph tool"
        : "the search expanded " + expanded + " and found no route";
  }

  private List<Point> routeOver(PortalGraph mesh, PointQuery query, SearchResult path) {
    PortalGraph.Corridor corridor = mesh.corridor(query, path);
    context.step(
        OffGridPathfinding.PULL, corridor, Narration.count(corridor.polygons().size(), "polygon"));
    List<Point> tight =
        context.log().inside(() -> mesh.pulledTight(query, path, context.log().recorder()));
    if (tight.size() <= 2) {
      return tight;
    }
    context.step(
        OffGridPathfinding.CUT_SHORT,
        new Shortcuts.State(tight, List.of()),
        Network.lengthOf(tight));
    return context.log().inside(() -> mesh.cutShort(tight, context.log().recorder()));
  }
}
