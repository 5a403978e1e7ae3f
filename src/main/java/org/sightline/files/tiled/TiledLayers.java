package org.sightline.files.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** The layers of a Tiled map, out of their groups, and which of them a name means. */
public final class TiledLayers {

  private static final int MOST = 1000;
  private static final int MOST_LISTED = 30;

  /** A layer. Its path begins with its groups' names, and its offset and tint include theirs. */
  record Layer(String path, TiledNode node, Point offset, boolean visible, Tint tint) {
    TiledPurpose purpose() {
      TiledPurpose own = TiledPurpose.of(node, node.get("name"));
      return own == TiledPurpose.UNKNOWN ? TiledPurpose.of(node, path) : own;
    }

    List<TiledNode> objects() {
      return node.children().stream().filter(child -> child.kind().equals("object")).toList();
    }

    boolean isCalled(String name) {
      return Stream.of(path, node.get("name"))
          .anyMatch(own -> own.strip().equalsIgnoreCase(name.strip()));
    }
  }

  /** What the user's choices come to. The {@code obstacles} are among the {@code objects}. */
  record Picked(
      List<Layer> walls, List<Layer> obstacles, List<Layer> objects, List<String> remarks) {}

  private final String file;
  private final List<Layer> tiles = new ArrayList<>();
  private final List<Layer> objects = new ArrayList<>();
  private final List<Layer> bottomFirst = new ArrayList<>();

  TiledLayers(String file, TiledNode map) throws BadInput {
    this.file = file;
    collect(map, "", new Point(0, 0), true, Tint.NONE);
  }

  public List<String> ofTiles() {
    return pathsOf(tiles);
  }

  public List<String> ofObjects() {
    return pathsOf(objects);
  }

  /**
   * Returns the object layers of obstacles and of starts or, if no layer is of obstacles, all the
   * visible object layers.
   */
  public List<String> usualObjects() {
    boolean choosy = hasObstacleObjects();
    return pathsOf(
        objects.stream()
            .filter(
                layer ->
                    layer.purpose() == TiledPurpose.OBSTACLE
                        || (choosy
                            ? layer.purpose() == TiledPurpose.PLAYER_START
                            : layer.visible()))
            .toList());
  }

  List<Layer> withTiles() {
    return tiles;
  }

  /** Returns the layers of tiles, objects and images, in the order in which Tiled draws them. */
  List<Layer> bottomFirst() {
    return bottomFirst;
  }

  List<Layer> withObjects() {
    return objects;
  }

  List<Layer> tileLayers(List<String> paths) {
    return tiles.stream().filter(layer -> paths.contains(layer.path())).toList();
  }

  /**
   * Returns the tile layers that are walls by their class or properties, or else by their names.
   */
  List<String> namedAsWalls() {
    List<Layer> declared =
        tiles.stream().filter(layer -> TiledPurpose.isDeclaredObstacle(layer.node())).toList();
    return pathsOf(declared.isEmpty() ? obstaclesAmong(tiles) : declared);
  }

  boolean hasObstacleObjects() {
    return !obstaclesAmong(objects).isEmpty();
  }

  private static List<Layer> obstaclesAmong(List<Layer> layers) {
    return layers.stream().filter(layer -> layer.purpose() == TiledPurpose.OBSTACLE).toList();
  }

  BadInput whichAreWalls() {
    return new BadInput(
        file,
        "which layers are the walls? Name them with --walls, or tiles with --wall-tiles; the tile"
            + " layers are "
            + listed(tiles));
  }

  /**
   * Finds the layers that the user named. With {@code byTile}, some tiles are walls on any layer,
   * so no tile layer is reported as left out.
   */
  Picked pick(List<String> wallNames, @Nullable List<String> objectNames, boolean byTile)
      throws BadInput {
    List<Layer> all = Stream.concat(tiles.stream(), objects.stream()).toList();
    List<Layer> asWalls = named(wallNames, all);
    List<Layer> walls =
        asWalls.stream().filter(layer -> layer.node().kind().equals("layer")).toList();
    // A name that fits no tile layer may still mean objects.
    List<Layer> obstacleObjects =
        asWalls.stream()
            .filter(layer -> walls.stream().noneMatch(wall -> wall.path().equals(layer.path())))
            .toList();
    List<Layer> drawn =
        Stream.concat(
                obstacleObjects.stream(),
                named(
                    objectNames != null
                        ? objectNames
                        : obstacleObjects.isEmpty() ? usualObjects() : List.of(),
                    objects)
                    .stream())
            .distinct()
            .toList();
    List<Layer> unused =
        all.stream()
            .filter(
                layer ->
                    !walls.contains(layer)
                        && !drawn.contains(layer)
                        && !(byTile && tiles.contains(layer)))
            .toList();
    List<String> remarks = new ArrayList<>();
    if (!unused.isEmpty()) {
      remarks.add("Left out layers: " + listed(unused) + ".");
    }
    return new Picked(walls, obstacleObjects, drawn, remarks);
  }

  private void collect(TiledNode parent, String groups, Point offset, boolean visible, Tint tint)
      throws BadInput {
    for (TiledNode node : parent.children()) {
      Layer layer =
          new Layer(
              groups + node.get("name"),
              node,
              offset.plus(node.number("offsetx"), node.number("offsety")),
              visible && node.isVisible(),
              tint.within(node));
      if (List.of("layer", "objectgroup", "imagelayer").contains(node.kind())) {
        bottomFirst.add(layer);
      }
      switch (node.kind()) {
        case "layer" -> tiles.add(layer);
        case "objectgroup" -> objects.add(layer);
        case "group" ->
            collect(node, layer.path() + "/", layer.offset(), layer.visible(), layer.tint());
        default -> {}
      }
      if (bottomFirst.size() > MOST) {
        throw node.fault(Wording.tooMany("layers", MOST));
      }
    }
  }

  /** Returns the layers with these names. "none" names no layer, unless a layer is called that. */
  private List<Layer> named(List<String> names, List<Layer> among) throws BadInput {
    for (String name : names) {
      if (!name.equalsIgnoreCase("none")
          && among.stream().noneMatch(layer -> layer.isCalled(name))) {
        throw new BadInput(
            file,
            "there is no layer called "
                + Wording.quoted(name)
                + (among.isEmpty() ? "" : "; the layers are " + listed(among))
                + (name.contains(",") ? ". Give the flag once for each" : ""));
      }
    }
    return among.stream().filter(layer -> names.stream().anyMatch(layer::isCalled)).toList();
  }

  private static List<String> pathsOf(List<Layer> layers) {
    return layers.stream().map(Layer::path).distinct().toList();
  }

  private static String listed(List<Layer> layers) {
    List<String> paths = pathsOf(layers);
    return paths.stream()
        .limit(MOST_LISTED)
        .map(Wording::quoted)
        .collect(Collectors.joining(", ", "", paths.size() > MOST_LISTED ? " and more" : ""));
  }
}
