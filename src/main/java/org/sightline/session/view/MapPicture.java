package org.sightline.session.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.Picture;
import org.sightline.session.document.Document;
import org.sightline.world.Scenario;

/** Puts the picture of the map together from its overlays, in one pane or in several. */
public final class MapPicture {
  /** One part of the screen, and what to paint there. */
  public record Pane(Box box, Sketch sketch) {}

  /** A pane beside the map, which is drawn and clicked in its own pixels. */
  public interface SidePane {
    Sketch sketch(Box frame, double smallestType);

    void move(Point at);

    void click(Point at);

    /** If so, and it is narrow, it covers the map. */
    default boolean isBeingEdited() {
      return false;
    }
  }

  private final Document document;
  private final MapView view;
  private final List<Consumer<Sketch>> overlays = new ArrayList<>();
  private List<Box> boxes = List.of(new Box(0, 0, 1, 1));
  private double magnification = 1;
  private List<Box> covered = List.of();
  private List<SidePane> sidePanes = List.of();
  private @Nullable SidePane tree;
  private @Nullable Box treeBox;

  public MapPicture(Document document, MapView view) {
    this.document = document;
    this.view = view;
  }

  /** Adds something that draws on every picture, above those added before it. */
  public void addOverlay(Consumer<Sketch> overlay) {
    overlays.add(overlay);
  }

  /** The second is for a scenario that has a machine or a behaviour tree. */
  public void setSidePanes(SidePane usual, SidePane decisions) {
    sidePanes = List.of(usual, decisions);
  }

  /**
   * Tells the tree's pane of a point of the canvas, if it is in that pane, and returns whether it
   * is.
   */
  boolean toTreePane(Point onCanvas, BiConsumer<SidePane, Point> action) {
    if (tree == null || treeBox == null || !treeBox.contains(onCanvas)) {
      return false;
    }
    action.accept(tree, onCanvas.plus(-treeBox.left(), -treeBox.top()));
    return true;
  }

  /** Keeps labels out of these parts of the canvas, over which the front end has its buttons. */
  public void setCovered(List<Box> parts) {
    if (!parts.equals(covered)) {
      covered = parts;
      view.redraw();
    }
  }

  /** Makes labels larger than usual. */
  public void magnify(double times) {
    magnification = times;
    view.redraw();
  }

  /** The picture for a canvas of this size, to which the camera is fitted. */
  public List<Pane> draw(double width, double height) {
    Scenario scenario = document.scenario();
    Box canvas = new Box(0, 0, width, height);
    // The map must not move under a drag, though what is dragged may add a pane or a lane.
    boolean keepsWhole = view.isPointerHeld() && treeBox == null && boxes.size() == 1;
    boxes = keepsWhole ? List.of(canvas) : Picture.panes(scenario, canvas);
    if (view.isPointerHeld()) {
      view.camera().resize(boxes.get(0).width(), boxes.get(0).height());
    } else {
      view.camera().frame(scenario, boxes.get(0).width(), boxes.get(0).height());
    }
    List<Pane> panes = new ArrayList<>();
    for (Box box : boxes) {
      Sketch sketch =
          new Sketch(scenario, view.camera().viewport(), view.hiddenLayers().get(), panes.size());
      sketch.magnify(magnification);
      sketch.setSmallestType(view.smallestType());
      covered.forEach(part -> sketch.keepLabelsOff(onMap(part, box, sketch.viewport())));
      overlays.forEach(overlay -> overlay.accept(sketch));
      panes.add(new Pane(box, sketch));
    }
    tree = sidePanes.isEmpty() ? null : sidePanes.get(scenario.hasDeciders() ? 1 : 0);
    treeBox = keepsWhole ? null : Picture.treePane(scenario, canvas).orElse(null);
    if (tree != null
        && treeBox != null
        && treeBox.width() < Picture.ROOMY_DIAGRAM
        && tree.isBeingEdited()) {
      treeBox = canvas;
    }
    if (tree != null && treeBox != null) {
      panes.add(
          new Pane(
              treeBox,
              tree.sketch(new Box(0, 0, treeBox.width(), treeBox.height()), view.smallestType())));
    }
    return panes;
  }

  /** The pane of the last picture that has this point of the canvas, or else the first. */
  Box paneAt(Point onCanvas) {
    return boxes.stream().filter(box -> box.contains(onCanvas)).findFirst().orElse(firstPane());
  }

  Box firstPane() {
    return boxes.get(0);
  }

  private static Box onMap(Box onCanvas, Box pane, Viewport viewport) {
    Point origin = viewport.visible().corners().get(0);
    Point corner =
        origin.plus(
            (onCanvas.left() - pane.left()) / viewport.scale(),
            (onCanvas.top() - pane.top()) / viewport.scale());
    return new Box(
        corner.x(),
        corner.y(),
        corner.x() + onCanvas.width() / viewport.scale(),
        corner.y() + onCanvas.height() / viewport.scale());
  }
}
