package org.sightline.topic.search;

import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.MapBoard;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.Stride;
import org.sightline.session.view.MapView;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;

/**
 * Zooms in on a search on a small screen, where the whole map has no room for the search's numbers.
 * A step zooms in, and so does a bookmark whose open cells and current cell all fit. Going anywhere
 * else zooms out again.
 */
public final class CloseUp {
  /**
   * A close-up is this much closer than it need be, so that rounding cannot take the numbers away
   * again.
   */
  private static final double SPARE = 1.02;

  private final MapView view;
  private final BooleanSupplier atBookmark;
  private boolean stepped;
  private boolean declined;

  /** The scale of the close-up in force, or NaN if there is none. */
  private double scale = Double.NaN;

  private CloseUp(Session session) {
    view = session.view();
    atBookmark = () -> session.tour().shown().isPresent();
  }

  static void attach(Session session) {
    CloseUp closeUp = new CloseUp(session);
    session.debugger().shown().listen(closeUp::follow);
    // An answer may have brought the timeline to the next bookmark already.
    session
        .tour()
        .arrived()
        .onChange(() -> closeUp.follow(session.debugger().moment(), session.debugger().moment()));
    session.beforeEachAction(closeUp::prepareFor);
  }

  private void prepareFor(Action action) {
    if (action == Action.PLAY || action == Action.PLAY_BACKWARDS) {
      end();
    }
    // A user who asks for the whole map during a close-up gets no more of them.
    declined |= action == Action.FIT && isInForce();
    stepped |= Stride.looksIntoFrame(action);
  }

  /** Zooms out, unless the user has zoomed since. */
  private void end() {
    if (isInForce()) {
      view.fit();
    }
    scale = Double.NaN;
  }

  private boolean isInForce() {
    return view.camera().viewport().scale() == scale;
  }

  private void follow(Moment before, Moment now) {
    SearchMoment search = now.searchOfNodes();
    if (search == null || !search.underWay() || search.search().query() instanceof PointQuery) {
      end();
    } else if (!declined && view.smallestType() > 0 && stepped) {
      onStep(now, search);
    } else if (!declined
        && view.smallestType() > 0
        && atBookmark.getAsBoolean()
        // An edit must not move the map under the finger.
        && (before.frame() == 0 || before.scenario().equals(now.scenario()))
        && MapBoard.isOfMap(now)
        // The queue of D* Lite lies all round what it has searched.
        && !(search.search() instanceof RecordedRepair)) {
      onBookmark(now.scenario(), search);
    }
    stepped = false;
  }

  private void onStep(Moment now, SearchMoment search) {
    Viewport viewport = view.camera().viewport();
    double readable =
        view.picture()
            .nodes(now)
            .map(nodes -> nodes.scaleToRead(viewport))
            .orElse(SearchOverlay.cellForNumbers(view.smallestType()) / now.scenario().tileSize());
    if (view.framed().isEmpty() && viewport.scale() < readable) {
      view.picture()
          .centreOf(now, search.search().placeAt(search.step()))
          .ifPresent(at -> closeIn(at, readable));
    }
  }

  private void onBookmark(Scenario scenario, SearchMoment search) {
    OpenListView open = search.openList();
    if (open == null || view.hiddenLayers().get().contains(LayerId.NUMBERS)) {
      return;
    }
    Stream.concat(
            open.stored().stream().map(entry -> entry.place()),
            search.recorded().flatMap(recorded -> recorded.currentAt(search.step())).stream())
        .map(place -> scenario.boxOf((Cell) place))
        .reduce(Box::joined)
        .ifPresent(
            cells ->
                DoubleStream.of(
                        SearchOverlay.cellForSums(view.smallestType()),
                        SearchOverlay.cellForNumbers(view.smallestType()))
                    .map(side -> side / scenario.tileSize())
                    .filter(
                        readable ->
                            view.camera()
                                .gainsBy(cells.grown(-scenario.tileSize() / 8.0), readable))
                    .findFirst()
                    .ifPresent(readable -> closeIn(cells.centre(), readable)));
  }

  private void closeIn(Point centre, double readable) {
    scale = readable * SPARE;
    view.camera().closeIn(centre, scale);
    view.redraw();
  }
}
