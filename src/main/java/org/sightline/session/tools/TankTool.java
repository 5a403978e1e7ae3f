package org.sightline.session.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Board;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Formations;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Snap;
import org.sightline.session.properties.Changes;
import org.sightline.session.properties.Refusal;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.steering.Avoid;

/** Places one tank, or a ring or a block of them. */
final class TankTool implements Tool {
  private enum Formation {
    ONE("One tank", ""),
    RING(
        "A ring",
        "Drag out from the centre. They copy the selected tank, and each has its goal opposite."),
    BLOCK("A block", "Drag from corner to corner. They copy the selected tank.");

    final String label;
    final String hint;

    Formation(String label, String hint) {
      this.label = label;
      this.hint = hint;
    }
  }

  private final Edits edits;
  private final Tool single;
  private Formation formation = Formation.ONE;
  private int count = 12;

  /** What the user has picked for new tanks; null until they pick. */
  private @Nullable BehaviourType picked;

  TankTool(Edits edits) {
    this.edits = edits;
    single = PlaceTool.tanks(edits, this::newTank, this::stacksOn);
  }

  @Override
  public Face face() {
    return single.face();
  }

  @Override
  public String hint() {
    return formation == Formation.ONE ? single.hint() : formation.hint;
  }

  @Override
  public List<Control> options() {
    List<Control> options = new ArrayList<>();
    options.add(
        new Control.Menu(
            "tank-formation",
            formation.label,
            Stream.of(Formation.values())
                .map(each -> new Control.Choice(each.label, () -> formation = each))
                .toList(),
            "How many tanks one drag places"));
    if (formation == Formation.ONE) {
      options.add(0, behaviours());
    }
    if (formation == Formation.RING) {
      options.addAll(
          new Count(
                  "tank-count",
                  "of",
                  "The number of tanks in a ring",
                  count,
                  Formations.MOST,
                  typed -> count = typed)
              .controls(1));
    }
    return options;
  }

  private Control behaviours() {
    return new Control.Select(
        "tank-behaviour",
        "The new tank's behaviour",
        Stream.of(BehaviourType.values())
            .map(type -> new Control.Choice(type.label(), type.help(), () -> picked = type))
            .toList(),
        List.of(BehaviourType.values()).indexOf(behaviour()));
  }

  private BehaviourType behaviour() {
    return Objects.requireNonNullElse(picked, BehaviourType.PATHFIND);
  }

  private Tank newTank(Scenario scenario, Point at) {
    List<Tank> tanks = withNewTank(scenario, at).tanks();
    return tanks.get(tanks.size() - 1);
  }

  private Scenario withNewTank(Scenario scenario, Point at) {
    Tank tank = Items.newTank(scenario, at).withBehaviour(Tank.DEFAULTS.behaviour());
    try {
      return Changes.withBehaviour(scenario, tank, behaviour());
    } catch (Refusal lacking) {
      throw new IllegalStateException("No new tank needs more than a path", lacking);
    }
  }

  private boolean stacksOn(Agent agent) {
    return picked != null
        && !edits.scenario().collide()
        && agent instanceof Tank tank
        && tank.behaviour().type() != picked;
  }

  /** Places one tank. A follower on a map with no path gets the first tile of one. */
  private Optional<Gesture> placeOne(Pointer press) {
    Scenario before = edits.scenario();
    Point at = Snap.place(before, press.at(), press.shift());
    Scenario after = withNewTank(before, at);
    if (press.secondary() || after.paths().equals(before.paths())) {
      return single.press(press);
    }
    if (edits.apply("place tank", after)) {
      edits.select(newTank(before, at));
    }
    return Optional.of(Gesture.DONE);
  }

  @Override
  public Optional<Gesture> press(Pointer press) {
    if (formation == Formation.ONE || press.secondary()) {
      return placeOne(press);
    }
    Scenario before = edits.scenario();
    Point first = Snap.place(before, press.at(), press.shift());
    boolean ring = formation == Formation.RING;
    Tank usual =
        ring
            ? Items.newTank(before, first).withBehaviour(Direct.DEFAULTS).withAvoid(Avoid.ORCA)
            : Items.newTank(before, first);
    Tank model = edits.selected().orElse(null) instanceof Tank selected ? selected : usual;
    return Optional.of(
        new Gesture() {
          @Override
          public void drag(Pointer pointer) {
            edits.preview(
                ring
                    ? Formations.ring(
                        before, model, first, Math.rint(first.distanceTo(pointer.at())), count)
                    : Formations.block(before, model, first, pointer.at()));
          }

          @Override
          public void release() {
            int placed = edits.scenario().tanks().size() - before.tanks().size();
            edits.commit(ring ? "place a ring of tanks" : "place a block of tanks");
            if (placed == 0 || (ring && placed < count)) {
              edits.say(
                  placed == 0
                      ? "Drag over free ground to place them."
                      : "Only " + placed + " of the " + count + " tanks have room.");
            }
          }
        });
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return formation == Formation.ONE ? single.shapeAt(pointer) : PointerShape.CROSSHAIR;
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    single.draw(sketch, pointer);
  }

  /**
   * Deleting a map's last tank leaves its waypoints as a graph, and a new tank brings the map back.
   */
  @Override
  public Use use(Scenario scenario, Board board) {
    return scenario.hasTiles() && (board.isAside() || !board.hasOwnPanels())
        ? Use.SHOWN
        : Tool.super.use(scenario, board);
  }
}
