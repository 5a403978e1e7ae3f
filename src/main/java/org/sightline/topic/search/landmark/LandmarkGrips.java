package org.sightline.topic.search.landmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.session.Session;
import org.sightline.session.tools.Gesture;
import org.sightline.session.tools.Grips;
import org.sightline.session.tools.ItemDrag;
import org.sightline.session.view.Pointer;
import org.sightline.simulation.Moment;
import org.sightline.world.Item;
import org.sightline.world.LayerId;
import org.sightline.world.heuristic.PlacedLandmarks;

/**
 * Lets a landmark be dragged by its badge. The others are then saved too, so that they stay put.
 */
record LandmarkGrips(Session session) implements Grips {
  @Override
  public Optional<Gesture> at(Pointer press) {
    Moment whole = session.debugger().moment();
    Moment moment = press.pane() < whole.panes().size() ? whole.panes().get(press.pane()) : whole;
    ShownLandmarks shown = ShownLandmarks.at(moment).orElse(null);
    if (shown == null || session.view().hiddenLayers().get().contains(LayerId.LANDMARKS)) {
      return Optional.empty();
    }
    Item item = session.edits().scenario().item(moment.lane()).orElse(null);
    if (item == null) {
      return Optional.empty();
    }
    Sketch sketch = new Sketch(moment.scenario(), session.view().camera().viewport(), Set.of());
    double ring =
        session
            .view()
            .picture()
            .nodes(moment)
            .map(nodes -> nodes.ringRadius(sketch))
            .orElse(LandmarkOverlay.ringOfCell(sketch));
    return IntStream.range(0, shown.placed())
        .filter(
            landmark ->
                press.isNear(
                    LandmarkOverlay.badgeOf(sketch, shown.at(landmark), ring),
                    LandmarkOverlay.BADGE))
        .boxed()
        .reduce((below, above) -> above)
        .map(
            landmark ->
                new ItemDrag(
                    session.edits(),
                    "move landmark",
                    press,
                    to -> moved(item, shown, landmark, to.at())));
  }

  /** A landmark that is dragged onto another stays where it began. */
  private static Item moved(Item item, ShownLandmarks shown, int landmark, Point to) {
    List<Point> points =
        new ArrayList<>(IntStream.range(0, shown.landmarks().count()).mapToObj(shown::at).toList());
    Point site = shown.sites().at(shown.sites().nearest(to));
    if (points.contains(site)) {
      return item;
    }
    points.set(landmark, site);
    return PlacedLandmarks.changed(item, before -> points);
  }
}
