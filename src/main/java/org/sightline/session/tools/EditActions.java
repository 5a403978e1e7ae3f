package org.sightline.session.tools;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.sightline.session.document.Document;
import org.sightline.session.document.Edits;
import org.sightline.session.document.SelectedPart;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Painting;
import org.sightline.session.edit.Phrases;
import org.sightline.session.edit.Snap;
import org.sightline.session.observe.Observable;
import org.sightline.session.view.MapView;
import org.sightline.trace.Narration;
import org.sightline.world.Item;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.NodeName;

/**
 * The edits that need no mouse. During a gesture, Undo, Delete and Deselect take back the gesture.
 * The other edits abandon the gesture first, so that half a gesture never becomes part of another
 * edit.
 */
public final class EditActions {
  private final Document document;
  private final Edits edits;
  private final Tools tools;
  private final MapView view;

  public EditActions(Document document, Edits edits, Tools tools, MapView view) {
    this.document = document;
    this.edits = edits;
    this.tools = tools;
    this.view = view;
  }

  public Observable<Boolean> canUndo() {
    return orBusy(document.undoName().map(name -> !name.isEmpty()));
  }

  public Observable<Boolean> canDelete() {
    return orBusy(
        Observable.derived(
            () -> edits.selected().isPresent() || selectedNode().isPresent(),
            document.current(),
            edits.selection().item(),
            edits.selection().place()));
  }

  public Observable<Boolean> hasSelected(Predicate<Item> kind) {
    return edits.derived(() -> edits.selected().filter(kind).isPresent());
  }

  private Observable<Boolean> orBusy(Observable<Boolean> usual) {
    return Observable.derived(() -> usual.get() || tools.busy().get(), usual, tools.busy());
  }

  public void undo() {
    if (tools.busy().get()) {
      tools.takeBack();
    } else {
      document.undo();
    }
  }

  public void redo() {
    tools.abandonGesture();
    document.redo();
  }

  public void delete() {
    SelectedPart part = edits.selection().part().get();
    if (tools.busy().get()) {
      tools.takeBack();
    } else if (part != null) {
      part.delete(edits);
    } else {
      selectedNode().ifPresentOrElse(this::remove, () -> edits.selected().ifPresent(this::remove));
    }
  }

  private Optional<GraphNode> selectedNode() {
    DrawnGraph graph = edits.scenario().graph();
    return graph != null && edits.selection().place().get() instanceof NodeName name
        ? graph.node(name.id())
        : Optional.empty();
  }

  private void remove(GraphNode node) {
    edits.selection().place().set(null);
    edits.apply(
        "delete node",
        edits
            .scenario()
            .withGraph(
                GraphEdits.withoutNode(requireNonNull(edits.scenario().graph()), node.id())));
  }

  public void deselect() {
    if (tools.busy().get()) {
      tools.cancel();
    } else {
      edits.selection().clear();
    }
  }

  public void duplicate() {
    tools.abandonGesture();
    edits.selected().ifPresent(this::copy);
  }

  /** Turns the selected tank by one notch. */
  public void turn(boolean clockwise) {
    tools.abandonGesture();
    if (edits.selected().orElse(null) instanceof Tank tank) {
      edits.put("turn tank", Items.turned(tank, clockwise ? Snap.TURN : -Snap.TURN));
    }
  }

  /** Gives the selected tank a goal on free ground ahead of it, or takes its goal away. */
  public void toggleGoal() {
    tools.abandonGesture();
    if (edits.selected().orElse(null) instanceof Tank tank
        && tank.behaviour() instanceof Chase chase) {
      if (chase.goal() != null) {
        edits.put("remove goal", tank.withBehaviour(chase.withGoal(null)));
        return;
      }
      edits.compute(
          "place goal",
          before -> Items.freePointAhead(before, tank),
          goal -> {
            if (edits.put("place goal", tank.withBehaviour(chase.aimedAt(goal)))) {
              edits.say("Drag the goal's marker with Select to move it.");
            }
          });
    }
  }

  public void clearWalls() {
    tools.abandonGesture();
    edits.compute(
        "clear walls", Painting::withoutWalls, after -> edits.apply("clear walls", after));
  }

  /** Abandons any half-made gesture and returns the scenario, for a dialog to start from. */
  public Scenario settled() {
    tools.abandonGesture();
    return edits.scenario();
  }

  /** Replaces the whole map, as resizing or generating does, and brings it into view. */
  public void remake(String name, UnaryOperator<Scenario> change) {
    edits.inBackground(
        name,
        change,
        after -> {
          if (edits.apply(name, after)) {
            edits.selection().place().set(null);
            view.fit();
          }
        });
  }

  /** Puts a pasted graph in the scenario's place, as one edit. */
  public void pasteGraph(DrawnGraph pasted, String remarks) {
    Scenario old = settled();
    if (replace("paste a graph", pasted.pastedOver(old))) {
      edits.say(
          ("Pasted "
                  + Narration.count(pasted.nodes().size(), "node")
                  + " and "
                  + Narration.count(pasted.edges().size(), "edge")
                  + ". "
                  + remarks)
              .strip());
    }
  }

  /**
   * Puts another scenario in this one's place as one edit, and returns whether that was allowed.
   */
  public boolean replace(String name, Scenario scenario) {
    boolean done = edits.apply(name, scenario);
    if (done) {
      edits.selection().clear();
      view.fit();
    }
    return done;
  }

  private void copy(Item item) {
    String name = "duplicate " + Items.kind(item);
    edits.compute(
        name,
        before -> Items.copy(before, item),
        copy -> {
          if (edits.apply(name, edits.scenario().with(copy))) {
            edits.select(copy);
          }
        });
  }

  private void remove(Item item) {
    Scenario before = edits.scenario();
    Scenario after = Items.delete(before, Set.of(item.id()));
    if (edits.apply("delete " + Items.kind(item), after)) {
      edits.selection().item().set(null);
      List<Tank> fixed = new ArrayList<>(after.tanks());
      fixed.removeAll(new HashSet<>(before.tanks()));
      if (!fixed.isEmpty()) {
        edits.say(
            "\"%s\" is gone, so the behaviour of %s has changed."
                .formatted(item.id(), Phrases.items(fixed)));
      }
    }
  }
}
