package org.sightline.topic.search.hierarchy;

import java.util.Optional;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Topic;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.NextExpansion;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;

/** HPA*, which searches between the entrances of clusters. */
public final class HierarchyTopic implements Topic {
  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    SearchMoment shown = moment.search();
    if (shown != null && shown.search() instanceof RecordedHpa search) {
      switch (pass) {
        case AREAS -> new StageOverlay(sketch, search, shown).clusters();
        case REASONING -> new StageOverlay(sketch, search, shown).working();
        default -> {}
      }
    } else if (pass == Pass.AREAS) {
      // The borders need no search, so they show while the map is being drawn.
      optionsShown(moment)
          .filter(options -> options.algorithm() == Algorithm.HPA && options.myCode() == null)
          .map(options -> Hierarchy.Cut.of(moment.scenario().tiles(), options))
          .ifPresent(cut -> ClusterOverlay.borders(sketch, cut));
    }
  }

  /** Before the run no tank is watched, so the first tank's settings stand in. */
  private static Optional<Pathfind> optionsShown(Moment moment) {
    return moment.tank().isPresent()
        ? moment.searchOptions()
        : moment.scenario().tanks().stream()
            .limit(1)
            .map(Tank::behaviour)
            .filter(Pathfind.class::isInstance)
            .map(Pathfind.class::cast)
            .findFirst();
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return ahead.aboutSearch(
        RecordedHpa.class,
        (first, search) ->
            HowManyRebuilt.in(ahead, first, search)
                .or(() -> NextExpansion.in(ahead, first + search.firstOfAStar(), search.aStar())));
  }
}
