package org.sightline.topic.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.query.Caveats;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Pathfind;

/** Says, before the run, what the watched search gives up, and afterwards by how much. */
final class SearchCaveats {
  private SearchCaveats() {}

  /**
   * Returns the caveats of the watched search or, if it has none, names the compared searches that
   * have some.
   */
  static List<String> of(Moment moment) {
    List<String> own = ofLane(moment);
    List<String> unsure =
        moment.panes().stream().filter(pane -> !ofLane(pane).isEmpty()).map(Moment::lane).toList();
    if (!own.isEmpty() || unsure.isEmpty()) {
      return own;
    }
    return List.of(
        "May miss the cheapest path: "
            + String.join(", ", unsure)
            + ". Click a lane for the reason.");
  }

  private static List<String> ofLane(Moment moment) {
    List<String> sentences = new ArrayList<>();
    Optional.ofNullable(moment.graphQuery()).flatMap(GraphQuery::caveat).ifPresent(sentences::add);
    for (Behaviour part :
        moment.tank().map(tank -> tank.behaviour().andParts()).orElse(List.of())) {
      if (part instanceof Pathfind options) {
        Caveats.of(options, moment.scenario().tiles().hasCostlyGround()).ifPresent(sentences::add);
      }
    }
    SearchMoment shown = moment.search();
    if (shown != null && (shown.recorded().isPresent() || shown.search() instanceof RecordedHpa)) {
      SearchTrace search = shown.search();
      if (shown.step() == search.size() - 1) {
        Caveats.afterwards(search.query(), search.result(), search.baseline())
            .ifPresent(sentences::add);
      }
      if (search instanceof RecordedSearch recorded && !recorded.isWhole()) {
        sentences.add("This search is so large that its later steps are only the cells expanded.");
      }
    }
    return sentences;
  }
}
