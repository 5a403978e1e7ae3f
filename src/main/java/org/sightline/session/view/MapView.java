package org.sightline.session.view;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.picture.Board;
import org.sightline.scene.picture.Picture;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;

/** How the map is looked at: the camera, and the layers that are switched off. */
public final class MapView {
  private final Picture picture;
  private final Observable<Board> board;
  private final Camera camera = new Camera();
  private final Variable<Set<LayerId>> hidden = new Variable<>(Set.copyOf(LayerId.USUALLY_HIDDEN));
  private final Signal outdated = new Signal();
  private boolean pointerHeld;
  private double smallestType;

  public MapView(Document document, Picture picture) {
    this.picture = picture;
    board = document.current().map(picture::board);
    document.loaded().onChange(this::fit);
    board.map(Board::isAside).onChange(this::fit);
    document.current().map(Scenario::hasTiles).onChange(this::fit);
    // As when the pasting of a graph is undone.
    document
        .current()
        .listen(
            (before, now) -> {
              DrawnGraph graph = now.graph();
              if (!pointerHeld
                  && graph != null
                  && graph.bounds().filter(camera::misses).isPresent()) {
                fit();
              }
            });
    document.current().onChange(this::redraw);
    hidden.onChange(this::redraw);
  }

  /** What draws the scenario, and knows where its places are. */
  public Picture picture() {
    return picture;
  }

  /** What the open scenario is shown on. */
  public Observable<Board> board() {
    return board;
  }

  public Camera camera() {
    return camera;
  }

  /** Fires when the picture must be drawn again. */
  public Source outdated() {
    return outdated;
  }

  public void redraw() {
    outdated.fire();
  }

  public Observable<Set<LayerId>> hiddenLayers() {
    return hidden;
  }

  public void hideOnly(Collection<LayerId> layers) {
    hidden.set(Set.copyOf(layers));
  }

  public void setShown(LayerId layer, boolean shown) {
    Set<LayerId> layers = EnumSet.noneOf(LayerId.class);
    layers.addAll(hidden.get());
    if (shown) {
      layers.remove(layer);
    } else {
      layers.add(layer);
    }
    hideOnly(layers);
  }

  /** The smallest size of text in screen pixels, or 0 on a screen that has room for any. */
  public double smallestType() {
    return smallestType;
  }

  public void setSmallestType(double size) {
    smallestType = size;
  }

  public void fit() {
    camera.fit(null);
    redraw();
  }

  public void show(Box part) {
    camera.fit(part);
    redraw();
  }

  /** The part of the map in view; empty if that is all of it. */
  public Optional<Box> framed() {
    return camera.framed();
  }

  /** Pans, if need be, to bring a point into view; never while the pointer is at work. */
  public void reveal(Point point) {
    if (!pointerHeld) {
      camera.reveal(point);
      redraw();
    }
  }

  public void setPointerHeld(boolean held) {
    pointerHeld = held;
    redraw();
  }

  boolean isPointerHeld() {
    return pointerHeld;
  }
}
