package org.sightline.topic.search.controller;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.search.grid.GridLines;
import org.sightline.algorithm.search.hierarchy.Cluster;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.hierarchy.TooManyEntrances;
import org.sightline.algorithm.search.incremental.KeptSearch;
import org.sightline.algorithm.search.nearest.Flood;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.PlanSize;
import org.sightline.simulation.behaviour.Planner;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.search.controller.Pathfinding.Plan;
import org.sightline.trace.Line;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/** Makes one plan over the grid, for a {@link Pathfinding} tank. */
record GridPlanning(AgentContext context, Pathfind settings, Target target) {
  /** A plan, and what the tank knows once it has searched. */
  record Planned(Plan plan, Knowledge known) {}

  /** What one search found, and what the tank knows after it. */
  private record Searched(SearchResult result, Knowledge known) {}

  Planned plan(@Nullable Cell goal, Knowledge known, Line reason) {
    CellGrid grid = known.grid(context.planner());
    Cell start = PlanEndpoints.start(context).orElse(null);
    if (start == null || goal == null) {
      String failure =
          "no cell near "
              + (start == null ? "the tank" : "it")
              + " has room for the tank's body and a clear run";
      return start != null && settings.nearest() && settings.myCode() == null
          ? new Planned(toNearest(grid, start, null, failure), known)
          : new Planned(planOf(goal, grid, List.of(), failure, List.of()), known);
    }
    context.step(
        goal.equals(context.scenario().cellAt(target.at())) ? reason : Pathfinding.SEARCH_NEARBY,
        start,
        goal,
        target.id());
    GridQuery query = new GridQuery(grid, start, goal, settings);
    if (settings.myCode() != null) {
      return new Planned(ownPlan(query), known);
    }
    Searched searched;
    try {
      searched = search(query, known);
    } catch (TooManyEntrances refusal) {
      String failure = String.valueOf(refusal.getMessage());
      return new Planned(planOf(goal, grid, List.of(), failure, List.of()), known);
    }
    if (!searched.result().found()) {
      // A wide tank may be able to touch its target from this side of a narrow door.
      Cell thisSide =
          PlanEndpoints.reachableGoal(context, grid, target, start, settings.moves()).orElse(null);
      if (thisSide != null) {
        context.step(Pathfinding.SEARCH_NEARBY, start, thisSide, target.id());
        // D* Lite keeps its search for the true goal, which it can repair if a way opens.
        searched =
            new Searched(
                search(new GridQuery(grid, start, thisSide, settings), searched.known()).result(),
                searched.known());
      }
    }
    SearchResult result = searched.result();
    announce(result);
    List<Cell> cells =
        settings.algorithm() == Algorithm.THETA
            ? GridLines.filledIn(grid, result.path())
            : result.path();
    String failure =
        result.found()
            ? ""
            : "the search expanded "
                + Narration.count(result.expanded(), "cell")
                + " and found no route to "
                + goal;
    if (Flood.isWanted(settings, result)) {
      return new Planned(toNearest(grid, start, goal, failure), searched.known());
    }
    // A search's list of cells holds on to its grid, and with a sensor each plan has its own.
    Plan plan =
        planOf(
            goal,
            grid,
            known.explored() == null ? cells : List.copyOf(cells),
            failure,
            result.path());
    Hierarchy hierarchy = searched.known().hierarchy();
    return new Planned(hierarchy == null ? plan : overEntrances(plan, hierarchy), searched.known());
  }

  /** Returns the plan with the size of the abstract graph, which is what HPA* searches. */
  private static Plan overEntrances(Plan plan, Hierarchy hierarchy) {
    PlanSize size =
        new PlanSize(
            plan.size().length(),
            (int) hierarchy.sum(Cluster::entrances),
            hierarchy.sum(Cluster::edges) / 2);
    return new Plan(
        plan.frame(), plan.targetAt(), plan.nearestGoal(), plan.cells(), plan.failure(), size);
  }

  private Plan toNearest(CellGrid grid, Cell start, @Nullable Cell goal, String failure) {
    context.step(Pathfinding.SEEK_NEAREST, target.id(), failure);
    Flood flood = context.planner().cache().kept(Flood.class, Flood::new);
    Recorder recorder = context.log().recorder();
    SearchResult way =
        recorder.inside(() -> flood.onGrid(grid, start, target.at(), settings.moves(), recorder));
    context.planner().countCells(way.expanded());
    announce(way);
    List<Cell> cells = List.copyOf(way.path());
    return planOf(goal, grid, cells, failure, cells);
  }

  private Searched search(GridQuery query, Knowledge known) {
    Planner planner = context.planner();
    return switch (settings.algorithm()) {
      case DSTAR_LITE -> {
        KeptSearch.Outcome repair = planner.search(query, known.search());
        yield new Searched(repair.result(), known.keeping(repair.kept()));
      }
      case HPA ->
          new Searched(
              planner.searchHierarchy(query, known.hierarchy()),
              known.keeping(planner.hierarchy(query)));
      default -> new Searched(planner.search(query), known);
    };
  }

  private Plan planOf(
      @Nullable Cell goal, CellGrid grid, List<Cell> cells, String failure, List<Cell> bends) {
    CellGrid.Census census = grid.census();
    double length =
        bends.isEmpty()
            ? Double.POSITIVE_INFINITY
            : Network.lengthOf(bends.stream().map(context.scenario()::centreOf).toList());
    return new Plan(
        context.frame(),
        target.at(),
        goal,
        cells,
        failure,
        new PlanSize(
            length,
            census.cells(),
            census.straight() + (settings.moves() == 8 ? census.diagonal() : 0)));
  }

  private Plan ownPlan(GridQuery query) {
    StudentSearch search = context.planner().studentSearch(query).orElse(null);
    if (search == null) {
      return planOf(
          query.goal(),
          query.grid(),
          List.of(),
          "This tank plans with your own code, but none is running. See the Code tab.",
          List.of());
    }
    announce(search.result());
    Optional<List<Cell>> driven = search.trip().drivable(search.result().path());
    String whyNot =
        driven.isEmpty()
            ? "Its path slips between two walls, where a tank does not fit."
            : search.judgement().sentence();
    List<Cell> path = driven.orElse(List.of());
    return planOf(
        query.goal(),
        query.grid(),
        path,
        path.isEmpty() ? "The tank has no path to drive. " + whyNot : "",
        path);
  }

  private void announce(SearchResult result) {
    if (result.found()) {
      context.log().announcePlan(result.cost(), result.expanded());
      context.step(
          Pathfinding.PLANNED,
          Narration.count(result.path().size(), "cell"),
          result.cost(),
          Narration.count(result.expanded(), "cell"));
    }
  }
}
