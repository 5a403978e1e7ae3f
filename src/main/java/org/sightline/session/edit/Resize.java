package org.sightline.session.edit;

import java.util.List;
import java.util.stream.Collectors;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Agent;
import org.sightline.world.Bookmark;
import org.sightline.world.Cancellation;
import org.sightline.world.Door;
import org.sightline.world.GraphSearch;
import org.sightline.world.Item;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.heuristic.PlacedLandmarks;

/** A change of a map's size. New tiles are ground, and what no longer fits is dropped. */
public record Resize(Scenario before, int width, int height, Anchor anchor) {
  public Scenario after() {
    Tiles old = before.tiles();
    Tiles.Editor tiles = Tiles.filled(width, height, Tiles.GROUND).edit();
    Cell shift = shift();
    for (int y = 0; y < height; y++) {
      Cancellation.check();
      for (int x = 0; x < width; x++) {
        if (old.contains(x - shift.x(), y - shift.y())) {
          tiles.set(x, y, old.cost(x - shift.x(), y - shift.y()));
        }
      }
    }
    Scenario moved =
        before
            .withTiles(tiles.done())
            .withPicture(
                before.picture() == null ? null : before.picture().moved(shift.x(), shift.y()))
            .withMesh(
                before.mesh().stream()
                    .map(polygon -> polygon.stream().map(this::shifted).toList())
                    .toList())
            .withGraph(
                before.graph() == null ? null : GraphEdits.moved(before.graph(), this::shifted))
            .withBookmarks(before.bookmarks().stream().map(this::shifted).toList())
            .withItems(before.items().stream().map(this::shifted).toList());
    return Items.delete(moved, dropped().stream().map(Item::id).collect(Collectors.toSet()));
  }

  /**
   * Returns the agents that would not be wholly on the map, and the shapes, doors and paths that
   * would leave it.
   */
  public List<Item> dropped() {
    return before.items().stream().filter(item -> !survives(item)).toList();
  }

  /** Returns the paths that stay but lose tiles. */
  public List<PaintedPath> shortened() {
    return before.paths().stream()
        .filter(path -> survives(path) && keptTiles(path.tiles()).size() < path.tiles().size())
        .toList();
  }

  /**
   * Returns how many tiles the old map moves. Halving rounds toward zero, so that growing and
   * shrinking again restores the map.
   */
  private Cell shift() {
    return new Cell(
        (width - before.tiles().width()) * anchor.column() / 2,
        (height - before.tiles().height()) * anchor.row() / 2);
  }

  private boolean survives(Item item) {
    Box map = new Block(0, 0, width - 1, height - 1).inPixels(before.tileSize());
    Item moved = shifted(item);
    if (moved instanceof Agent agent) {
      return map.grown(-agent.radius()).contains(agent.at());
    }
    if (moved instanceof Shape shape && item instanceof Shape original) {
      return overlaps(shape, map) || !overlaps(original, before.bounds());
    }
    if (moved instanceof Door door) {
      return !door.tiles().isEmpty();
    }
    return !(moved instanceof PaintedPath path && path.tiles().isEmpty());
  }

  private static boolean overlaps(Shape shape, Box map) {
    // A shape that only rests against the map's edge is not on it.
    return Jts.polygon(map.grown(-1e-6).corners()).intersects(Jts.polygon(shape.points()));
  }

  private Item shifted(Item item) {
    Point by = new Point(shift().x(), shift().y()).times(before.tileSize());
    if (item instanceof Shape shape) {
      return Shapes.moved(shape, by);
    }
    if (item instanceof PaintedPath path) {
      return path.withTiles(keptTiles(path.tiles()));
    }
    if (item instanceof Door door) {
      return door.withTiles(keptTiles(door.tiles()));
    }
    Item placed = PlacedLandmarks.moved(item, this::shifted);
    if (placed instanceof GraphSearch) {
      return placed;
    }
    Agent agent = (Agent) placed;
    if (agent instanceof Tank tank
        && tank.behaviour() instanceof Chase chase
        && chase.goal() != null) {
      agent =
          tank.withBehaviour(
              chase.withGoal(
                  new Block(0, 0, width - 1, height - 1)
                      .inPixels(before.tileSize())
                      .nearestTo(shifted(chase.goal()))));
    }
    if (agent instanceof Player player) {
      agent = player.withRoute(player.route().stream().map(leg -> shifted(leg, by)).toList());
    }
    return Items.movedTo(agent, Snap.sum(agent.at(), by));
  }

  private Point shifted(Point point) {
    return Snap.sum(point, new Point(shift().x(), shift().y()).times(before.tileSize()));
  }

  private Bookmark shifted(Bookmark bookmark) {
    Cell shift = shift();
    Bookmark moved =
        bookmark.withView(
            bookmark.view().stream()
                .map(
                    corner -> corner.plus(new Point(shift.x(), shift.y()).times(before.tileSize())))
                .toList());
    Question question = bookmark.question();
    return question == null
        ? moved
        : moved.withQuestion(
            question.withCells(
                question.cells().stream()
                    .map(cell -> new Cell(cell.x() + shift.x(), cell.y() + shift.y()))
                    .toList()));
  }

  private static Leg shifted(Leg leg, Point by) {
    return leg instanceof Leg.Walk walk ? new Leg.Walk(Snap.sum(walk.to(), by)) : leg;
  }

  private List<Cell> keptTiles(List<Cell> tiles) {
    Cell shift = shift();
    return tiles.stream()
        .map(tile -> new Cell(tile.x() + shift.x(), tile.y() + shift.y()))
        .filter(tile -> tile.x() >= 0 && tile.y() >= 0 && tile.x() < width && tile.y() < height)
        .toList();
  }
}
