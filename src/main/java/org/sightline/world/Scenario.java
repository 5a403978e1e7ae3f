package org.sightline.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.picture.Underlay;
import org.sightline.world.recording.Recording;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** Everything that a file holds: a map and what stands on it at frame 0. Immutable. */
@SettingsRecord
public record Scenario(
    @Setting(
            label = "Schema",
            help = "Where an editor finds the JSON Schema. Sightline keeps it, and never opens it.")
        String $schema,
    @Setting(label = "Title", help = "What this scenario is called.") String title,
    @Setting(label = "Notes", help = "Markdown, shown beside the map.") String notes,
    @Setting(
            label = "Seed",
            help = "Decides every random choice, so a run can be repeated.",
            min = Integer.MIN_VALUE,
            max = Integer.MAX_VALUE)
        int seed,
    @Setting(label = "Tile size", help = "The side of one tile.", unit = "px", min = 1, max = 1024)
        int tileSize,
    @Setting(
            label = "Tiles",
            help =
                "The map, row by row: . is ground, 2 to 9 costly ground, # a wall. A scenario with"
                    + " a graph needs none.")
        Tiles tiles,
    @Setting(
            label = "Collide",
            help = "Whether bodies block each other. Without it, several can race from one spot.")
        boolean collide,
    @Setting(label = "Shapes", help = "The polygon obstacles.") List<Shape> shapes,
    @Setting(
            label = "Mesh",
            help =
                "The corners of convex polygons that share whole sides. If there are any, all the"
                    + " rest of the map is an obstacle.",
            unit = "px")
        List<List<Point>> mesh,
    @Setting(label = "Doors", help = "The doors.") List<Door> doors,
    @Setting(label = "Paths", help = "The painted paths.") List<PaintedPath> paths,
    @Setting(label = "Players", help = "The players, which move first in each frame.")
        List<Player> players,
    @Setting(label = "Tanks", help = "The tanks, which move in this order.") List<Tank> tanks,
    @Setting(
            label = "Graph",
            help =
                "A drawn graph: the tanks' waypoints or, if there are no tanks, what is searched.",
            absent = "none")
        @Nullable DrawnGraph graph,
    @Setting(label = "Searches", help = "The searches of the graph. With none, it has one by A*.")
        List<GraphSearch> searches,
    @Setting(
            label = "Lab",
            help = "A case for the segment lab, which the window then shows in place of the run.",
            absent = "closed")
        @Nullable Lab lab,
    @Setting(
            label = "Recording",
            help =
                "A game's own recording. It is played back or, if there are tanks, drawn as a ghost"
                    + " beside them.",
            absent = "none")
        @Nullable Recording recording,
    @Setting(
            label = "Compare",
            help =
                "Shows up to four tanks, or searches of the graph, side by side. See a tank's"
                    + " pane.")
        boolean compare,
    @Setting(label = "Search tree", help = "Shows the search tree beside the map.")
        boolean searchTree,
    @Setting(
            label = "Velocities",
            help = "Shows velocity space beside the map, if some tank avoids.")
        boolean velocitySpace,
    @Setting(label = "Bookmarks", help = "The stops of the lesson, in order.")
        List<Bookmark> bookmarks,
    @Setting(
            label = "Picture",
            help =
                "A picture that lies behind the map. Importing a Tiled map or a floor plan makes"
                    + " one.",
            absent = "none")
        @Nullable Underlay picture)
    implements ScenarioSettings {
  public static final int MOST_COMPARED = 4;

  public static final Scenario DEFAULTS = of(Tiles.filled(24, 14, Tiles.GROUND));

  public Scenario {
    shapes = List.copyOf(shapes);
    mesh = List.copyOf(mesh);
    doors = List.copyOf(doors);
    paths = List.copyOf(paths);
    players = List.copyOf(players);
    tanks = List.copyOf(tanks);
    searches =
        graph != null && tanks.isEmpty() && searches.isEmpty()
            ? List.of(GraphSearch.DEFAULTS)
            : List.copyOf(searches);
    bookmarks = List.copyOf(bookmarks);
  }

  /** Makes a scenario of a map with nothing on it. */
  public static Scenario of(Tiles tiles) {
    return new Scenario(
        "", "", "", 1, 32, tiles, false, List.of(), List.of(), List.of(), List.of(), List.of(),
        List.of(), null, List.of(), null, null, false, false, true, List.of(), null);
  }

  /** Makes a scenario of a graph with no map under it. */
  public static Scenario of(DrawnGraph graph) {
    return of(Tiles.NONE).withGraph(graph);
  }

  public boolean hasTiles() {
    return tiles.width() > 0;
  }

  /** Whether the timeline shows the searches of the graph, and not a run of tanks. */
  public boolean searchesGraph() {
    return graph != null && tanks.isEmpty() && lab == null;
  }

  /** The whole map, in pixels. */
  public Box bounds() {
    return new Box(0, 0, (double) tiles.width() * tileSize, (double) tiles.height() * tileSize);
  }

  public Cell cellAt(Point point) {
    return new Cell((int) Math.floor(point.x() / tileSize), (int) Math.floor(point.y() / tileSize));
  }

  public Point centreOf(Cell cell) {
    return new Point((cell.x() + 0.5) * tileSize, (cell.y() + 0.5) * tileSize);
  }

  public Box boxOf(Cell cell) {
    return Box.around(centreOf(cell), tileSize / 2.0);
  }

  /** Returns the players and then the tanks, which is the order in which they move. */
  public List<Agent> agents() {
    return Stream.<Agent>concat(players.stream(), tanks.stream()).toList();
  }

  /**
   * Returns the indexes of the tanks, or of the graph's searches, that are shown side by side. The
   * list is empty unless {@code compare} is on.
   */
  public List<Integer> compared() {
    if (compare && searchesGraph()) {
      return IntStream.range(0, Math.min(MOST_COMPARED, searches.size())).boxed().toList();
    }
    if (!compare || lab != null) {
      return List.of();
    }
    boolean chosen = tanks.stream().anyMatch(Tank::pane);
    return IntStream.range(0, tanks.size())
        .filter(i -> chosen ? tanks.get(i).pane() : tanks.get(i).behaviour() instanceof Pathfind)
        .limit(MOST_COMPARED)
        .boxed()
        .toList();
  }

  public boolean plansOffGrid() {
    return tanks.stream().anyMatch(tank -> tank.plansOver(over -> over != Over.GRID));
  }

  public List<Item> items() {
    return Stream.of(shapes, doors, paths, players, tanks, searches)
        .<Item>flatMap(List::stream)
        .toList();
  }

  public Optional<Item> item(@Nullable String id) {
    return items().stream().filter(item -> item.id().equals(id)).findFirst();
  }

  /** Returns a copy that has only these items, each kind in the order given. */
  public Scenario withItems(List<? extends Item> items) {
    return withShapes(only(Shape.class, items))
        .withDoors(only(Door.class, items))
        .withPaths(only(PaintedPath.class, items))
        .withPlayers(only(Player.class, items))
        .withTanks(only(Tank.class, items))
        .withSearches(only(GraphSearch.class, items));
  }

  /** Returns a copy in which the item replaces the item with the same id, or else is added. */
  public Scenario with(Item item) {
    List<Item> items = new ArrayList<>(items());
    item(item.id())
        .ifPresentOrElse(old -> items.set(items.indexOf(old), item), () -> items.add(item));
    return withItems(items);
  }

  private static <T> List<T> only(Class<T> kind, List<? extends Item> items) {
    return items.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
