package org.sightline.session.tools;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Snap;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.terrain.Obstacles;

/** Places tanks or players. The drag that follows turns a new tank and moves a new player. */
record PlaceTool(
    Edits edits,
    Face face,
    String hint,
    BiFunction<Scenario, Point, Agent> maker,
    Predicate<Agent> stacksOn)
    implements Tool {

  /**
   * A new tank may share the spot of a tank for which {@code stacksOn} holds, so that the two can
   * race.
   */
  static Tool tanks(
      Edits edits, BiFunction<Scenario, Point, Agent> maker, Predicate<Agent> stacksOn) {
    return new PlaceTool(
        edits,
        new Face("tank", "Tank", "T", Symbol.TANK, Group.AGENTS),
        "Click to place a tank, and drag as you do to turn it. Shift frees it from the grid.",
        maker,
        stacksOn);
  }

  static Tool players(Edits edits) {
    return new PlaceTool(
        edits,
        new Face("player", "Player", "P", Symbol.PERSON, Group.AGENTS),
        "Click to place a player for the tanks to chase. Shift frees it from the grid.",
        Items::newPlayer,
        agent -> false);
  }

  @Override
  public Optional<Gesture> press(Pointer press) {
    if (press.secondary()) {
      return Optional.empty();
    }
    Agent fresh = agentAt(press);
    Optional<Agent> there = twinUnder(press, fresh);
    if (there.isPresent()) {
      edits.select(there.get());
      return Optional.of(ItemDrag.ofAgent(edits, there.get(), press, press.at()));
    }
    return Optional.of(
        new ItemDrag(edits, "place " + Items.kind(fresh), press, to -> dragged(fresh, to))
            .showing(fresh));
  }

  private Agent dragged(Agent fresh, Pointer pointer) {
    if (fresh instanceof Tank tank) {
      // So close to the centre, the slightest slip would spin the tank.
      return SelectTool.covers(tank, tank.at(), pointer) || isInCell(tank, pointer)
          ? tank
          : ItemDrag.facing(tank, pointer);
    }
    return Items.movedTo(fresh, placeAt(pointer));
  }

  private boolean isInCell(Agent agent, Pointer pointer) {
    return edits.scenario().cellAt(agent.at()).equals(pointer.cell());
  }

  /**
   * Finds an agent of the same kind that is already there. The tool takes that agent, so that a
   * double click does not hide a second under it.
   */
  private Optional<Agent> twinUnder(Pointer pointer, Agent fresh) {
    return edits.scenario().agents().stream()
        .filter(agent -> fresh.getClass().isInstance(agent) && !stacksOn.test(agent))
        .filter(
            agent -> agent.at().equals(fresh.at()) || SelectTool.covers(agent, agent.at(), pointer))
        .findFirst();
  }

  private Agent agentAt(Pointer pointer) {
    return maker.apply(edits.scenario(), placeAt(pointer));
  }

  private Point placeAt(Pointer pointer) {
    return Snap.place(edits.scenario(), pointer.at(), pointer.shift());
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return twinUnder(pointer, agentAt(pointer)).isPresent()
        ? PointerShape.MOVE
        : PointerShape.CROSSHAIR;
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    if (pointer == null) {
      return;
    }
    Agent fresh = agentAt(pointer);
    if (twinUnder(pointer, fresh).isEmpty()) {
      boolean fits = new Obstacles(sketch.scenario()).fits(fresh.at(), fresh.radius());
      sketch.disc(
          fits ? Roles.PREVIEW : Roles.REFUSED,
          fresh.at(),
          AgentMarks.drawnRadius(fresh, sketch.viewport().scale()));
    }
  }
}
