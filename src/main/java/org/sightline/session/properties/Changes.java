package org.sightline.session.properties;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.session.document.SelectedPart;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.edit.Paths;
import org.sightline.simulation.SideBySide;
import org.sightline.world.Item;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.References;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Tree;
import org.sightline.world.format.NamedValues;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** Works out the whole scenario that follows from changing one setting. */
public final class Changes {
  private Changes() {}

  /**
   * Returns the scenario with a setting of the subject changed. The subject is the scenario itself,
   * an item or a part of an item. The result is not yet checked.
   */
  static Scenario apply(
      Scenario scenario, Described subject, FormField field, @Nullable Object value)
      throws Refusal {
    if (subject instanceof SelectedPart.Rows rows) {
      Object given =
          value instanceof BehaviourType type
              ? switched((Behaviour) field.valueIn(rows), type.defaults(), scenario)
              : value;
      return scenario.with(field.with(rows, given).item());
    }
    if (!(subject instanceof Item item)) {
      return field.is("tileSize") && value instanceof Integer size
          ? withTileSize(scenario, size)
          : field.with(scenario, value);
    }
    if (field.is("id") && value instanceof String name) {
      return References.renamed(scenario, item.id(), name);
    }
    if (field.key().name().equals("target")
        && value != null
        && item instanceof Tank tank
        && tank.behaviour() instanceof Chase chase) {
      return scenario.with(field.with(tank.withBehaviour(chase.withGoal(null)), value));
    }
    if (value instanceof BehaviourType type && item instanceof Tank tank && field.is("behaviour")) {
      Scenario pinned = SideBySide.pinned(scenario);
      return withBehaviour(pinned, (Tank) pinned.item(tank.id()).orElseThrow(), type);
    }
    if (value instanceof BehaviourType type) {
      return scenario.with(
          field.with(item, switched((Behaviour) field.valueIn(item), type.defaults(), scenario)));
    }
    return scenario.with(field.with(item, value));
  }

  /**
   * Puts a tank in the scenario with a behaviour of this type, which keeps what it can of the
   * tank's old settings. A behaviour that needs a path gets the nearest, or else a new one under
   * the tank.
   */
  public static Scenario withBehaviour(Scenario scenario, Tank tank, BehaviourType type)
      throws Refusal {
    Scenario map = scenario;
    Behaviour fresh = type.defaults().asPlaced();
    for (Key key : type.settings().keys()) {
      if (key.required() && PaintedPath.SETTINGS.equals(key.refersTo())) {
        PaintedPath path = Paths.nearestOrNew(map, tank.at());
        map = map.with(path);
        fresh = key.changedIn(fresh, path.id());
      }
    }
    return map.with(tank.withBehaviour(switched(tank.behaviour(), fresh, map)));
  }

  /** Reads what was typed for a heuristic. */
  static Estimate estimate(String typed) throws Refusal {
    try {
      return NamedValues.estimate(typed);
    } catch (IllegalArgumentException unreadable) {
      throw new Refusal(String.valueOf(unreadable.getMessage()).replaceFirst("\\?$", ""));
    }
  }

  /**
   * Returns the fresh behaviour, with the settings that it can keep of the old behaviour and with
   * its references filled in.
   */
  static <T extends Behaviour> T switched(@Nullable Behaviour old, T fresh, Scenario scenario)
      throws Refusal {
    T result = fresh;
    // What the tank did becomes the first state or leaf.
    Activity first = firstActionOf(old);
    for (Key key : fresh.recordType().keys()) {
      Object kept = old == null ? null : kept(old, key);
      if (kept != null) {
        result = key.changedIn(result, kept);
      } else if (key.type() == ValueType.Basic.NODE) {
        result = key.changedIn(result, Tree.around(first).root());
      } else if (key.type().equals(new ValueType.ListOf(ValueType.Basic.STATE))) {
        result = key.changedIn(result, Machine.around(first).states());
      } else if (key.isReference() && !key.isOptional() && "".equals(fresh.valueOf(key))) {
        result = key.changedIn(result, firstCandidate(scenario, key));
      } else if (fresh.valueOf(key) instanceof Behaviour inner) {
        result = key.changedIn(result, switched(null, inner, scenario));
      }
    }
    return result;
  }

  private static Activity firstActionOf(@Nullable Behaviour behaviour) {
    if (behaviour instanceof DecisionBehaviour machineOrTree
        && !machineOrTree.actions().isEmpty()) {
      return machineOrTree.actions().get(0);
    }
    return behaviour instanceof Activity action ? action : Stand.DEFAULTS;
  }

  /**
   * Returns the old record's value for a setting of the same name, if the new setting allows it.
   */
  private static @Nullable Object kept(Behaviour old, Key key) {
    for (Key before : old.recordType().keys()) {
      if (before.name().equals(key.name())
          && before.type().equals(key.type())
          && Objects.equals(before.refersTo(), key.refersTo())) {
        Object value = old.valueOf(before);
        return value instanceof Number number && key.objectionTo(number.doubleValue()).isPresent()
            ? null
            : value;
      }
    }
    return null;
  }

  private static String firstCandidate(Scenario scenario, Key key) throws Refusal {
    List<String> candidates = References.candidates(scenario, key);
    if (candidates.isEmpty()) {
      throw new Refusal(
          "that one needs a "
              + requireNonNull(key.refersTo()).noun()
              + ", and the map has none. Add one first");
    }
    return candidates.get(0);
  }

  /**
   * Changes the tile size. Everything keeps its place on the grid. Bodies and speeds keep their
   * size in pixels.
   */
  static Scenario withTileSize(Scenario scenario, int size) {
    int before = scenario.tileSize();
    UnaryOperator<Point> move = at -> new Point(at.x() * size / before, at.y() * size / before);
    Scenario moved =
        Settings.rewritten(
            scenario,
            (key, value) -> {
              if (value instanceof Leg.Walk walk) {
                return new Leg.Walk(move.apply(walk.to()));
              }
              return value instanceof Point point ? move.apply(point) : value;
            });
    DrawnGraph graph = moved.graph();
    return moved
        .withTileSize(size)
        .withGraph(graph == null || !moved.hasTiles() ? graph : GraphEdits.moved(graph, move));
  }

  /** Returns the item's new id, if the change did nothing but rename the item. */
  static Optional<String> newName(Scenario before, Scenario after, String id) {
    List<Item> was = before.items();
    List<Item> now = after.items();
    if (was.size() != now.size()) {
      return Optional.empty();
    }
    return IntStream.range(0, was.size())
        .filter(i -> was.get(i).id().equals(id) && !now.get(i).id().equals(id))
        .mapToObj(i -> now.get(i).id())
        .filter(name -> References.renamed(before, id, name).equals(after))
        .findFirst();
  }
}
