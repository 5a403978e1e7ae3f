package org.sightline.session.panes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.Caveats;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.MeshOutside;

/** Says, before the run, what the watched search gives up, and afterwards by how much. */
public final class Caveat {
  private Caveat() {}

  /**
   * Returns the caveat of the watched search or, if it has none, names the compared searches that
   * have one.
   */
  public static String of(Moment moment) {
    String own = ofLane(moment);
    List<String> unsure =
        moment.panes().stream().filter(pane -> !ofLane(pane).isEmpty()).map(Moment::lane).toList();
    if (!own.isEmpty() || unsure.isEmpty()) {
      return own;
    }
    return "May miss the cheapest path: "
        + String.join(", ", unsure)
        + ". Click a lane for the reason. ";
  }

  private static String ofLane(Moment moment) {
    GraphQuery graphQuery = moment.graphQuery();
    SearchMoment search = moment.search();
    List<String> sentences = new ArrayList<>();
    MeshOutside.of(moment.scenario()).cracks().remark().ifPresent(sentences::add);
    if (graphQuery != null) {
      graphQuery.caveat().ifPresent(sentences::add);
    }
    moment.tank().stream()
        .flatMap(tank -> tank.behaviour().andParts().stream())
        .flatMap(
            part ->
                part instanceof Pathfind options
                    ? Caveats.of(options, moment.scenario().tiles().hasCostlyGround()).stream()
                    : Stream.empty())
        .forEach(sentences::add);
    if (search != null
        && search.recorded().isPresent()
        && search.step() == search.search().size() - 1) {
      SearchTrace ended = search.search();
      Caveats.afterwards(ended.query(), ended.result(), ended.baseline()).ifPresent(sentences::add);
    }
    if (search != null
        && search.search() instanceof RecordedSearch recorded
        && !recorded.isWhole()) {
      sentences.add("This search is so large that its later steps are only the cells expanded.");
    }
    return String.join(" ", sentences);
  }
}
