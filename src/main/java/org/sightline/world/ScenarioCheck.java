package org.sightline.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.PointGrid;
import org.sightline.geometry.Segment;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.DecisionCheck;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphCheck;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Settings;
import org.sightline.world.steering.Steer;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.Obstacles;

/** The rules that every scenario keeps, whether it was read from a file or edited in the window. */
public final class ScenarioCheck {
  /** Bodies may rest against each other. */
  private static final double TOUCH = 1e-8;

  private final Scenario scenario;
  private final Map<String, Item> itemsById = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  private ScenarioCheck(Scenario scenario) {
    this.scenario = scenario;
  }

  public static Optional<Problem> firstProblem(Scenario scenario) {
    ScenarioCheck check = new ScenarioCheck(scenario);
    // Each stage may take for granted what the earlier ones have found to hold.
    for (Runnable stage :
        List.<Runnable>of(
            check::limits,
            check::ids,
            check::values,
            check::graph,
            check::placements,
            check::overlaps)) {
      stage.run();
      if (!check.problems.isEmpty()) {
        return Optional.of(check.problems.get(0));
      }
    }
    return Optional.empty();
  }

  private void limits() {
    Tiles tiles = scenario.tiles();
    limit(
        "/tiles",
        Math.max(tiles.width(), tiles.height()),
        Limits.TILES_A_SIDE,
        "tiles along one side");
    limit(
        scenario.tanks().isEmpty() ? "/players" : "/tanks",
        scenario.agents().size(),
        Limits.AGENTS,
        "tanks and players");
    int points = scenario.shapes().stream().mapToInt(shape -> shape.points().size()).sum();
    limit("/shapes", points, Limits.SHAPE_POINTS, "shape points");
    limit(
        "/mesh",
        scenario.mesh().stream().mapToInt(List::size).sum(),
        Limits.MESH_CORNERS,
        "mesh corners");
    limit("/doors", scenario.doors().size(), Limits.DOORS, "doors");
    limit(
        "/doors",
        scenario.doors().stream().mapToInt(door -> door.tiles().size()).sum(),
        Limits.DOOR_TILES,
        "door tiles");
    limit(
        "/doors",
        scenario.doors().stream().mapToInt(door -> door.toggles().size()).sum(),
        Limits.TOGGLES,
        "toggles");
    limit("/bookmarks", scenario.bookmarks().size(), Limits.BOOKMARKS, "bookmarks");
  }

  private void limit(String place, int count, int most, String what) {
    if (count > most) {
      report(place, Wording.overLimit(count, what, most));
    }
  }

  private void ids() {
    forEachItem(
        (place, item) -> {
          if (item.id().isBlank()) {
            report(place + "/id", "an \"id\" cannot be empty");
          } else if (itemsById.putIfAbsent(item.id(), item) != null) {
            report(place + "/id", "the id \"" + item.id() + "\" is used twice");
          }
        });
  }

  private void values() {
    settings("", scenario);
  }

  private void settings(String place, Described record) {
    for (Key key : record.recordType().keys()) {
      value(place + "/" + key.name(), key, record.valueOf(key));
    }
  }

  private void value(String place, Key key, @Nullable Object value) {
    if (value instanceof Number number) {
      key.objectionTo(number.doubleValue())
          .ifPresent(why -> report(place, Wording.refused(key.name(), number.doubleValue(), why)));
    } else if (value instanceof String id && key.isReference()) {
      Item item = itemsById.get(id);
      if (item == null || !key.canReferTo(item)) {
        String kind = Player.SETTINGS.equals(key.refersTo()) ? "player" : "path";
        report(place, "\"" + key.name() + "\" is \"" + id + "\", but no " + kind + " has that id");
      }
    } else if (value instanceof Point point) {
      if (!Box.around(new Point(0, 0), Limits.COORDINATE).contains(point)) {
        report(
            place,
            "a point is too far off the map: the limit is " + Limits.COORDINATE + " px either way");
      }
    } else if (value instanceof Leg.Walk walk) {
      value(place + "/to", key, walk.to());
    } else if (value instanceof Leg.Wait wait) {
      if (wait.frames() < 0) {
        report(place + "/wait", "\"wait\" is " + wait.frames() + ", but cannot be less than 0");
      }
    } else if (value instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        value(place + "/" + i, key, list.get(i));
      }
    } else if (value instanceof Described record && !(value instanceof DrawnGraph)) {
      settings(place, record);
      if (record instanceof Behaviour behaviour) {
        behaviour(place, behaviour);
      }
      if (record instanceof Question question) {
        question.flaw().ifPresent(flaw -> report(place, flaw));
      } else if (record instanceof Pathfind options) {
        options.flaw().ifPresent(flaw -> report(place, flaw));
      } else if (record instanceof Bookmark mark
          && !mark.view().isEmpty()
          && mark.framed().filter(box -> box.width() > 0 && box.height() > 0).isEmpty()) {
        report(
            place + "/view", "\"view\" must be two opposite corners, as in [[0, 0], [320, 200]]");
      }
    }
  }

  private void behaviour(String place, Behaviour behaviour) {
    if (behaviour instanceof DecisionBehaviour machineOrTree) {
      new DecisionCheck(
              this::report,
              (inner, action) -> {
                settings(inner, action);
                behaviour(inner, action);
              })
          .check(place, machineOrTree);
    }
    if (behaviour instanceof Guard guard && guard.chase().goal() != null) {
      report(
          place + "/chase/goal",
          "a guard chases the player that it notices, so its \"chase\" cannot have a \"goal\"");
    }
    if (behaviour instanceof Chase chase && chase.goal() != null) {
      if (chase.target() != null) {
        report(place + "/goal", "a \"goal\" stands in place of a \"target\", so give only one");
      } else if (!scenario.bounds().contains(chase.goal())) {
        report(place + "/goal", "the \"goal\" is off the map");
      }
    }
    if (behaviour instanceof Steer steer) {
      limit(place + "/forces", steer.forces().size(), Steer.MOST_FORCES, "forces");
    }
  }

  private void overlaps() {
    List<Agent> agents = scenario.collide() ? scenario.agents() : List.of();
    PointGrid grid = new PointGrid(agents.stream().map(Agent::at).toList(), scenario.tileSize());
    double widest = agents.stream().mapToDouble(Agent::radius).max().orElse(0);
    for (int i = 0; i < agents.size(); i++) {
      int later = i;
      Agent agent = agents.get(i);
      grid.forEachIn(
          Box.around(agent.at(), agent.radius() + widest),
          earlier -> {
            Agent other = agents.get(earlier);
            if (earlier < later
                && other.at().distanceTo(agent.at()) < other.radius() + agent.radius() - TOUCH) {
              int players = scenario.players().size();
              report(
                  (later < players ? "/players/" + later : "/tanks/" + (later - players)) + "/at",
                  "\"%s\" overlaps \"%s\" at the start, and \"collide\" is on"
                      .formatted(agent.id(), other.id()));
            }
          });
    }
  }

  private void graph() {
    DrawnGraph graph = scenario.graph();
    if (graph != null) {
      GraphCheck.firstProblem(graph).ifPresent(problems::add);
    } else if (!scenario.searches().isEmpty()) {
      report("/searches", "\"searches\" needs a \"graph\" to search");
    } else if (!scenario.hasTiles() && scenario.recording() == null) {
      report("", "a scenario needs \"tiles\" or a \"graph\"");
    }
    forEachItem(
        (place, item) -> {
          if (item instanceof GraphSearch search && !search.algorithm().searchesAnyGraph()) {
            report(place + "/algorithm", search.algorithm().whyNotOnAGraph());
          } else if (!(item instanceof GraphSearch) && !scenario.hasTiles()) {
            report(place, "\"" + item.id() + "\" needs \"tiles\" to stand on");
          }
        });
  }

  private void placements() {
    forEachItem(
        (place, item) -> {
          if (item instanceof Shape shape && shape.points().size() < 3) {
            report(place + "/points", "shape \"" + shape.id() + "\" needs at least 3 points");
          } else if (item instanceof PaintedPath path) {
            path(place + "/tiles", path);
          } else if (item instanceof Door door) {
            door(place + "/tiles", door);
          }
        });
    for (int i = 0; i < scenario.mesh().size(); i++) {
      if (scenario.mesh().get(i).size() < 3) {
        report("/mesh/" + i, "a polygon of the mesh needs at least 3 corners");
      } else if (!scenario.hasTiles()) {
        report("/mesh", "\"mesh\" needs \"tiles\" to lie on");
      }
    }
    if (problems.isEmpty() && !scenario.agents().isEmpty()) {
      Obstacles obstacles = new Obstacles(scenario);
      forEachItem(
          (place, item) -> {
            if (item instanceof Agent agent) {
              body(place + "/at", agent, obstacles);
            }
          });
    }
  }

  private void path(String place, PaintedPath path) {
    if (path.tiles().isEmpty()) {
      report(place, "path \"" + path.id() + "\" is empty: it needs at least one tile");
    }
    for (int i = 0; i < path.tiles().size(); i++) {
      Cell tile = path.tiles().get(i);
      if (!scenario.tiles().contains(tile.x(), tile.y())) {
        report(place + "/" + i, "tile " + tile + " of path \"" + path.id() + "\" is off the map");
      }
    }
  }

  private void door(String place, Door door) {
    if (door.tiles().isEmpty()) {
      report(place, "door \"" + door.id() + "\" is empty: it needs at least one tile");
    }
    for (int i = 0; i < door.tiles().size(); i++) {
      Cell tile = door.tiles().get(i);
      if (scenario.tiles().isWall(tile.x(), tile.y())) {
        String fault =
            scenario.tiles().contains(tile.x(), tile.y())
                ? "a wall, but a door lies on ground"
                : "off the map";
        report(place + "/" + i, "tile " + tile + " of door \"" + door.id() + "\" is " + fault);
      }
    }
  }

  private void body(String place, Agent agent, Obstacles obstacles) {
    Optional<Blocker> blocker =
        obstacles.blocker(new Segment(agent.at(), agent.at()), agent.radius());
    if (blocker.isPresent()) {
      String who = (agent instanceof Tank ? "tank \"" : "player \"") + agent.id() + "\"";
      String at = Settings.plain(agent.at().x()) + ", " + Settings.plain(agent.at().y());
      String radius = Settings.plain(agent.radius());
      String fault =
          scenario.bounds().contains(agent.at())
              ? "overlaps " + blocker.get() + " with its radius of " + radius + " px"
              : "is off the map";
      report(place, who + " at (" + at + ") " + fault);
    }
  }

  private void forEachItem(BiConsumer<String, Item> action) {
    for (Key key : Scenario.SETTINGS.keys()) {
      if (scenario.valueOf(key) instanceof List<?> list) {
        for (int i = 0; i < list.size(); i++) {
          if (list.get(i) instanceof Item item) {
            action.accept("/" + key.name() + "/" + i, item);
          }
        }
      }
    }
  }

  private void report(String place, String cause) {
    if (problems.isEmpty()) {
      problems.add(new Problem(place, cause));
    }
  }
}
