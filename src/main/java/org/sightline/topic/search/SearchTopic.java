package org.sightline.topic.search;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.topic.search.controller.Pathfinding;
import org.sightline.topic.search.panel.ComparePanel;
import org.sightline.topic.search.panel.HandTablePanel;
import org.sightline.topic.search.panel.HeuristicPanel;
import org.sightline.topic.search.panel.OpenListPanel;
import org.sightline.topic.search.panel.PlacePanel;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;

/** A* and its family on the grid, and the panels that look inside any search. */
public final class SearchTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(
        ControllerMaker.chaser(Pathfind.class, Pathfinding::of)
            .when(options -> options.over() == Over.GRID));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    switch (pass) {
      case AREAS -> {
        searchOfCells(moment).ifPresent(search -> SearchOverlay.cells(sketch, search));
        moment.acting(Pathfinding.class).ifPresent(tank -> PathfindOverlay.unseen(sketch, tank));
      }
      case REASONING ->
          moment
              .acting(Pathfinding.class)
              .ifPresent(tank -> PathfindOverlay.sketch(sketch, moment, tank));
      case DETAILS ->
          searchOfCells(moment)
              .filter(SearchTopic::showsDetails)
              .ifPresent(search -> SearchOverlay.details(sketch, search));
      case TOP -> searchOfCells(moment).ifPresent(search -> SearchOverlay.ends(sketch, search));
      case GRAPHS -> {}
    }
  }

  /**
   * Returns the moment's search if it is one of Sightline's own, over the grid, and still worth
   * showing.
   */
  private static Optional<SearchMoment> searchOfCells(Moment moment) {
    return Optional.ofNullable(moment.searchOfNodes())
        .filter(
            search -> search.recorded().isPresent() && search.search().query() instanceof GridQuery)
        .filter(
            search ->
                search.underWay()
                    || moment.acting(Chaser.class).map(Chaser::showsFinishedSearch).orElse(true));
  }

  /** Once HPA* has its abstract path, the long lines to the parents would bury that path. */
  private static boolean showsDetails(SearchMoment search) {
    return search.underWay() || search.search().query().options().algorithm() != Algorithm.HPA;
  }

  @Override
  public boolean hidesNames(Moment moment) {
    return moment.search() != null && moment.search().underWay();
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return NextExpansion.in(ahead);
  }

  @Override
  public List<String> caveats(Moment moment) {
    return SearchCaveats.of(moment);
  }

  @Override
  public List<Panel> panels(Session session) {
    return List.of(
        new OpenListPanel(session),
        new HandTablePanel(session),
        new HeuristicPanel(session),
        new ComparePanel(session),
        PlacePanel.forCells(session),
        PlacePanel.forNodes(session));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    Suggestion.Offer compare =
        Suggestion.Offer.edit(
            session.edits(), "Compare searches", "compare searches", ComparedSearches::comparing);
    return List.of(
        Suggestion.of(
            "compare-searches",
            moment -> canCompare(moment) ? Optional.of(compare) : Optional.empty(),
            Suggestion.Trait.STANDING));
  }

  private static boolean canCompare(Moment moment) {
    boolean searches =
        moment.graphQuery() != null
            || moment
                .tank()
                .filter(
                    tank ->
                        tank.behaviour() instanceof Pathfind options && options.myCode() == null)
                .isPresent();
    return searches && !moment.scenario().compare() && !moment.scenario().collide();
  }

  @Override
  public void attach(Session session) {
    CloseUp.attach(session);
  }
}
