package org.sightline.app.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.sightline.search.Caveats;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.world.Pathfind;

/** Says, before the run, what the watched tank's search gives up, and afterwards by how much. */
public final class CaveatLabel extends Label {
  public CaveatLabel(ObservableValue<Moment> moment) {
    setId("caveat");
    setWrapText(true);
    setMouseTransparent(true);
    textProperty().bind(moment.map(CaveatLabel::of));
    visibleProperty().bind(textProperty().isNotEmpty());
    managedProperty().bind(visibleProperty());
    setMaxWidth(Double.MAX_VALUE);
  }

  private static String of(Moment moment) {
    List<String> sentences = new ArrayList<>();
    moment.tank().stream()
        .flatMap(tank -> tank.behaviour().andParts().stream())
        .flatMap(
            part ->
                part instanceof Pathfind options
                    ? Caveats.of(options, moment.scenario().tiles().hasDearGround()).stream()
                    : Stream.empty())
        .forEach(sentences::add);
    SearchMoment shown = moment.search();
    if (shown != null && shown.step() == shown.search().size() - 1) {
      shown
          .search()
          .hindsight()
          .cheapest()
          .ifPresent(
              cheapest -> sentences.add(Caveats.miss(shown.search().result().cost(), cheapest)));
    }
    if (shown != null && !shown.search().isWhole()) {
      sentences.add("This search is so large that its later steps are only the cells taken.");
    }
    return String.join(" ", sentences);
  }
}
