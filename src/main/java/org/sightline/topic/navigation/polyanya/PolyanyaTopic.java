package org.sightline.topic.navigation.polyanya;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Nodes;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Topic;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;

/** Polyanya, which finds the shortest route straight from a mesh. */
public final class PolyanyaTopic implements Topic {
  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    SearchMoment shown = moment.search();
    if (shown != null && shown.search() instanceof RecordedPolyanya search) {
      PolyanyaOverlay overlay = new PolyanyaOverlay(sketch, search, shown.step());
      if (pass == Pass.AREAS) {
        overlay.areas(shown.underWay());
      } else if (pass == Pass.DETAILS && shown.underWay()) {
        overlay.details();
      }
    }
  }

  @Override
  public Optional<Nodes> nodes(Moment moment) {
    SearchMoment shown = moment.search();
    return shown != null && shown.search() instanceof RecordedPolyanya search
        ? Optional.of(new IntervalNodes(search, shown.step()))
        : Optional.empty();
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return WhichRoots.in(ahead);
  }

  @Override
  public List<String> caveats(Moment moment) {
    SearchMoment shown = moment.search();
    return shown != null && shown.search() instanceof RecordedPolyanya search && !search.isWhole()
        ? List.of("This search is so large that its later steps are only the nodes expanded.")
        : List.of();
  }
}
