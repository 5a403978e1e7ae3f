package org.sightline.session.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.PaneLayout;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;

/** Puts the picture of the map together from its overlays, in one pane or in several. */
public final class MapPicture {
  /** One part of the screen, and what to paint there. */
  public record Pane(Box box, Sketch sketch, Viewport viewport) {
    Pane(Box box, Sketch sketch) {
      this(box, sketch, sketch.viewport());
    }
  }

  private final Document document;
  private final MapView view;
  private final List<Consumer<Sketch>> overlays = new ArrayList<>();
  private List<Box> boxes = List.of(new Box(0, 0, 1, 1));
  private final Variable<Set<Layer>> legend = new Variable<>(Set.of());
  private double magnification = 1;
  private boolean showsDiagram = true;
  private List<Box> covered = List.of();
  private final Map<SideDiagram, DiagramPane> diagramPanes = new HashMap<>();
  private final Variable<List<DiagramPane.Placed>> controls = new Variable<>(List.of());
  private final Supplier<Moment> moment;
  private final BooleanSupplier asking;
  private @Nullable DiagramPane diagram;
  private @Nullable Box diagramBox;
  private double diagramScale = 1;

  /** While {@code asking} holds, a diagram gives no answer away. */
  public MapPicture(
      Document document, MapView view, Supplier<Moment> moment, BooleanSupplier asking) {
    this.document = document;
    this.view = view;
    this.moment = moment;
    this.asking = asking;
  }

  /** Adds something that draws on every picture, above those added before it. */
  public void addOverlay(Consumer<Sketch> overlay) {
    overlays.add(overlay);
  }

  /** Shows this pane, which can be pointed at, wherever the diagram would be. */
  public void setPane(SideDiagram diagram, DiagramPane pane) {
    diagramPanes.put(diagram, pane);
  }

  /** The diagram's controls in the last picture, each with its place on the canvas. */
  public Observable<List<DiagramPane.Placed>> controls() {
    return controls;
  }

  /** Passes a point of the canvas to the diagram if it lies there, and returns whether it does. */
  boolean toDiagram(Point onCanvas, BiConsumer<DiagramPane, Point> action) {
    if (diagram == null || diagramBox == null || !diagramBox.contains(onCanvas)) {
      return false;
    }
    action.accept(
        diagram, onCanvas.plus(-diagramBox.left(), -diagramBox.top()).times(1 / diagramScale));
    return true;
  }

  /** Keeps labels out of these parts of the canvas, over which the front end has its buttons. */
  public void setCovered(List<Box> parts) {
    if (!parts.equals(covered)) {
      covered = parts;
      view.redraw();
    }
  }

  /** Shows the scenario's diagram beside the map, or gives its room to the map. */
  public void showDiagram(boolean shown) {
    showsDiagram = shown;
    view.redraw();
  }

  /** Makes labels larger than usual. */
  public void magnify(double times) {
    magnification = times;
    view.redraw();
  }

  /** Draws the picture for a canvas of this size, and fits the camera to that canvas. */
  public List<Pane> draw(double width, double height) {
    Scenario scenario = document.scenario();
    Box canvas = new Box(0, 0, width, height);
    // The map must not move under a drag, though what is dragged may add a pane or a lane.
    boolean keepsWhole = view.isPointerHeld() && diagramBox == null && boxes.size() == 1;
    boolean dropsDiagram = !showsDiagram && view.picture().diagram(scenario).isPresent();
    PaneLayout layout =
        keepsWhole || dropsDiagram
            ? new PaneLayout(List.of(canvas), Optional.empty())
            : view.picture().layout(scenario, canvas);
    boxes = layout.maps();
    if (view.isPointerHeld()) {
      view.camera().resize(boxes.get(0).width(), boxes.get(0).height());
    } else {
      view.camera()
          .frame(scenario, view.board().get(), boxes.get(0).width(), boxes.get(0).height());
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
    legend.set(
        panes.stream()
            .flatMap(pane -> pane.sketch().legend().stream())
            .collect(Collectors.toSet()));
    diagram = view.picture().diagram(scenario).map(this::paneOf).orElse(null);
    diagramBox = layout.diagram().orElse(null);
    if (diagram == null || diagramBox == null) {
      controls.set(List.of());
      return panes;
    }
    Box box =
        diagramBox.width() < SideDiagram.ROOMY && diagram.isBeingEdited() ? canvas : diagramBox;
    diagramBox = box;
    // Under large type a diagram is drawn for a smaller frame and enlarged, as far as it stays
    // roomy.
    diagramScale = Math.max(1, Math.min(magnification, box.width() / (SideDiagram.ROOMY + 1)));
    Viewport enlarged =
        new Viewport(
            new Box(0, 0, box.width() / diagramScale, box.height() / diagramScale), diagramScale);
    panes.add(new Pane(box, diagram.sketch(enlarged.visible(), view.smallestType()), enlarged));
    controls.set(
        diagram.controls().stream()
            .map(own -> own.enlarged(diagramScale).movedBy(box.corners().get(0)))
            .toList());
    return panes;
  }

  private DiagramPane paneOf(SideDiagram shown) {
    return diagramPanes.computeIfAbsent(
        shown,
        plain -> (frame, smallestType) -> plain.sketch(moment.get(), frame, asking.getAsBoolean()));
  }

  /**
   * Returns the pane of the last picture that holds a point of the canvas, or else the first pane.
   */
  Box paneAt(Point onCanvas) {
    return boxes.stream().filter(box -> box.contains(onCanvas)).findFirst().orElse(firstPane());
  }

  /** The layers of the last picture. */
  public Observable<Set<Layer>> legend() {
    return legend;
  }

  int numberOf(Box pane) {
    return Math.max(0, boxes.indexOf(pane));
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
