package org.sightline.session.debugger;

import org.sightline.overlay.Picture;
import org.sightline.overlay.SearchOverlay;
import org.sightline.session.view.MapView;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;

/**
 * On a small screen a whole map has no room for a search's numbers. So stepping through a search
 * zooms in, and going anywhere else zooms out again.
 */
public final class CloseUp {
  private final MapView view;
  private boolean stepped;
  private boolean declined;

  /** The scale that it set, until it has zoomed out again. */
  private double scale = Double.NaN;

  public CloseUp(MapView view, Debugger debugger) {
    this.view = view;
    debugger.shown().listen((before, now) -> follow(now));
  }

  public void expectStep() {
    stepped = true;
  }

  /** Zooms out, unless the user has zoomed since. */
  public void end() {
    if (isInForce()) {
      view.fit();
    }
    scale = Double.NaN;
  }

  /** A user who asks for the whole map during a close-up gets no more of them. */
  public void decline() {
    declined |= isInForce();
  }

  private boolean isInForce() {
    return view.camera().viewport().scale() == scale;
  }

  private void follow(Moment now) {
    SearchMoment search = now.search();
    double readable = SearchOverlay.cellForNumbers(view.smallestType()) / now.scenario().tileSize();
    if (search == null || !search.underWay() || now.scenario().searchesGraph()) {
      end();
    } else if (stepped
        && !declined
        && view.smallestType() > 0
        && view.framed().isEmpty()
        && view.camera().viewport().scale() < readable) {
      Picture.centreOf(now, search.search().placeAt(search.step()))
          .ifPresent(
              at -> {
                scale = readable * 1.05;
                view.camera().closeIn(at, scale);
                view.redraw();
              });
    }
    stepped = false;
  }
}
