package org.sightline.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Settings;
import org.sightline.world.Tiles;

/** A map from the Tiled editor, whose walls are the tiles of the layers that the user picks. */
public final class TiledMap implements Draft {
  private static final Pattern LIKE_WALLS =
      Pattern.compile("(?i)wall|collision|collide|obstacle|solid|blocked");
  private static final int MOST_LISTED = 30;

  /** Over all the layers picked, so that no file of repeated chunks can keep it unpacking. */
  private static final long MOST_TILES_UNPACKED = 8L * Limits.TILES_A_SIDE * Limits.TILES_A_SIDE;

  /** Its {@code path} begins with the names of its groups, whose offsets are in its own. */
  private record Layer(String path, TiledNode node, Point offset) {
    boolean isCalled(String name) {
      return Stream.of(path, node.get("name"))
          .anyMatch(own -> own.strip().equalsIgnoreCase(name.strip()));
    }
  }

  /** A layer's tiles or one chunk of them, and where they lie, in cells. */
  private record Patch(
      TiledNode data, TiledNode holder, int left, int top, int width, int height) {}

  private final String file;
  private final TiledNode map;
  private final int tileWidth;
  private final int tileHeight;
  private final List<Layer> tileLayers = new ArrayList<>();
  private final List<Layer> objectLayers = new ArrayList<>();
  private final Box extent;
  private int imageLayers;

  TiledMap(String file, TiledNode map) throws BadInput {
    this.file = file;
    this.map = map;
    if (!map.kind().equals("map")) {
      throw map.fault("this holds a " + Wording.quoted(map.kind()) + ", not a Tiled map");
    }
    String orientation = map.get("orientation");
    if (!orientation.isEmpty() && !orientation.equalsIgnoreCase("orthogonal")) {
      throw map.fault(
          "this map is "
              + Wording.quoted(orientation)
              + (orientation.equals("staggered") ? ", a kind of isometric" : "")
              + ", and only orthogonal maps can be opened");
    }
    tileWidth = map.whole("tilewidth", 1, 1024);
    tileHeight = map.whole("tileheight", 1, 1024);
    collect(map, "", new Point(0, 0));
    extent = extent();
  }

  public List<String> tileLayers() {
    return pathsOf(tileLayers);
  }

  public List<String> objectLayers() {
    return pathsOf(objectLayers);
  }

  /**
   * The layer that is plainly the walls, none if objects are, and no answer if the user must say.
   */
  public Optional<List<String>> usualWalls() {
    List<String> named = likeWalls(tileLayers);
    List<String> likely =
        !named.isEmpty() || !likeWalls(objectLayers).isEmpty() ? named : tileLayers();
    return Optional.of(likely).filter(layers -> layers.size() <= 1);
  }

  /** Those named like walls or, with none such, all. */
  public List<String> usualObjects() {
    return likeWalls(objectLayers).isEmpty() ? objectLayers() : likeWalls(objectLayers);
  }

  @Override
  public Imported finish(ImportOptions options) throws BadInput {
    List<String> names =
        options.walls() != null
            ? options.walls()
            : usualWalls()
                .orElseThrow(
                    () ->
                        new BadInput(
                            file,
                            "which layers are the walls? Name them with --walls; the tile layers"
                                + " are "
                                + listed(tileLayers)));
    List<Layer> solid =
        named(names, Stream.concat(tileLayers.stream(), objectLayers.stream()).toList());
    List<Layer> namedObjects = solid.stream().filter(objectLayers::contains).toList();
    List<Layer> drawn =
        Stream.concat(
                namedObjects.stream(),
                named(
                    options.objects() != null
                        ? options.objects()
                        : namedObjects.isEmpty() ? usualObjects() : List.of(),
                    objectLayers)
                    .stream())
            .distinct()
            .toList();
    List<String> remarks = new ArrayList<>();
    Scenario scenario =
        Settings.with(
            Scenario.of(walls(solid.stream().filter(tileLayers::contains).toList(), remarks)),
            "tileSize",
            tileWidth);
    TiledObjects objects = new TiledObjects(scenario);
    for (Layer layer : drawn) {
      for (TiledNode object : layer.node().children()) {
        if (object.kind().equals("object")) {
          objects.add(object, point -> onMap(point.plus(layer.offset())));
        }
      }
    }
    remarks.addAll(objects.remarks());
    remarks.addAll(
        remarksOnTheWhole(
            Stream.concat(tileLayers.stream(), objectLayers.stream())
                .filter(layer -> !solid.contains(layer) && !drawn.contains(layer))
                .toList()));
    return Imported.checked(file, scenario.withItems(objects.items()), remarks);
  }

  private void collect(TiledNode parent, String groups, Point offset) throws BadInput {
    for (TiledNode node : parent.children()) {
      Layer layer =
          new Layer(
              groups + node.get("name"),
              node,
              offset.plus(node.number("offsetx"), node.number("offsety")));
      switch (node.kind()) {
        case "layer" -> tileLayers.add(layer);
        case "objectgroup" -> objectLayers.add(layer);
        case "imagelayer" -> imageLayers++;
        case "group" -> collect(node, layer.path() + "/", layer.offset());
        default -> {}
      }
      if (tileLayers.size() + objectLayers.size() > 1000) {
        throw node.fault("there are too many layers: the limit is 1000");
      }
    }
  }

  /** In cells. An infinite map is as large as the chunks that have been drawn on. */
  private Box extent() throws BadInput {
    Box drawn = null;
    for (Layer layer :
        List.of("1", "true").contains(map.get("infinite")) ? tileLayers : List.<Layer>of()) {
      for (Patch patch : patches(layer)) {
        Box box =
            new Box(
                patch.left(),
                patch.top(),
                patch.left() + patch.width(),
                patch.top() + patch.height());
        drawn = drawn == null ? box : drawn.joined(box);
      }
    }
    if (drawn != null && Math.max(drawn.width(), drawn.height()) > Limits.TILES_A_SIDE) {
      throw map.fault(
          "its chunks span "
              + Settings.plain(drawn.width())
              + " by "
              + Settings.plain(drawn.height())
              + " tiles, and the limit is "
              + Limits.TILES_A_SIDE
              + " a side");
    }
    return drawn != null
        ? drawn
        : new Box(
            0,
            0,
            map.whole("width", 1, Limits.TILES_A_SIDE),
            map.whole("height", 1, Limits.TILES_A_SIDE));
  }

  private List<Patch> patches(Layer layer) throws BadInput {
    TiledNode data =
        layer
            .node()
            .child("data")
            .orElseThrow(
                () ->
                    layer
                        .node()
                        .fault("the layer " + Wording.quoted(layer.path()) + " has no data"));
    boolean whole =
        data.children().isEmpty() && !List.of("1", "true").contains(map.get("infinite"));
    List<Patch> patches = new ArrayList<>();
    for (TiledNode holder : whole ? List.of(data) : data.children()) {
      TiledNode sized = !whole ? holder : layer.node().has("width") ? layer.node() : map;
      patches.add(
          new Patch(
              data,
              holder,
              sized.whole("x", -Limits.COORDINATE, Limits.COORDINATE)
                  + (int) Math.round(layer.offset().x() / tileWidth),
              sized.whole("y", -Limits.COORDINATE, Limits.COORDINATE)
                  + (int) Math.round(layer.offset().y() / tileHeight),
              sized.whole("width", 1, Limits.TILES_A_SIDE),
              sized.whole("height", 1, Limits.TILES_A_SIDE)));
    }
    return patches;
  }

  private Tiles walls(List<Layer> layers, List<String> remarks) throws BadInput {
    Tiles blank = Tiles.filled((int) extent.width(), (int) extent.height(), Tiles.GROUND);
    Tiles.Editor tiles = blank.edit();
    long unpacked = 0;
    for (Layer layer : layers) {
      int off = 0;
      for (Patch patch : patches(layer)) {
        Cancellation.check();
        if ((unpacked += (long) patch.width() * patch.height()) > MOST_TILES_UNPACKED) {
          throw patch
              .holder()
              .fault("the layers picked hold too many tiles: the limit is " + MOST_TILES_UNPACKED);
        }
        BitSet filled =
            TileData.filled(patch.data(), patch.holder(), patch.width() * patch.height());
        for (int cell = filled.nextSetBit(0); cell >= 0; cell = filled.nextSetBit(cell + 1)) {
          int x = patch.left() + cell % patch.width() - (int) extent.left();
          int y = patch.top() + cell / patch.width() - (int) extent.top();
          if (blank.contains(x, y)) {
            tiles.set(x, y, Tiles.WALL);
          } else {
            off++;
          }
        }
      }
      if (layer.offset().x() % tileWidth != 0 || layer.offset().y() % tileHeight != 0) {
        remarks.add(
            "The offset of " + Wording.quoted(layer.path()) + " is rounded to whole tiles.");
      }
      if (off > 0) {
        remarks.add(
            "Left out tiles of "
                + Wording.quoted(layer.path())
                + " that are off the map: "
                + off
                + ".");
      }
    }
    return tiles.done();
  }

  private Point onMap(Point point) {
    return new Point(
        point.x() - extent.left() * tileWidth, (point.y() / tileHeight - extent.top()) * tileWidth);
  }

  private List<String> remarksOnTheWhole(List<Layer> unused) {
    List<String> remarks = new ArrayList<>();
    if (!unused.isEmpty()) {
      remarks.add("Left out layers: " + listed(unused) + ".");
    }
    if (imageLayers > 0) {
      remarks.add("Left out image layers: " + imageLayers + ".");
    }
    if (tileWidth != tileHeight) {
      remarks.add(
          "Its tiles of " + tileWidth + " by " + tileHeight + " px are stretched to be square.");
    }
    if (extent.left() != 0 || extent.top() != 0) {
      remarks.add(
          "Cell (0, 0) here is "
              + new Cell((int) extent.left(), (int) extent.top())
              + " in Tiled.");
    }
    remarks.add(
        "Tilesets, with their pictures and collision shapes, and custom properties are not read.");
    return remarks;
  }

  /** The word "none" names no layer, unless one is called that. */
  private List<Layer> named(List<String> names, List<Layer> among) throws BadInput {
    for (String name : names) {
      if (!name.equalsIgnoreCase("none")
          && among.stream().noneMatch(layer -> layer.isCalled(name))) {
        throw new BadInput(
            file,
            "there is no layer called "
                + Wording.quoted(name)
                + (among.isEmpty() ? "" : "; the layers are " + listed(among)));
      }
    }
    return among.stream().filter(layer -> names.stream().anyMatch(layer::isCalled)).toList();
  }

  private static List<String> likeWalls(List<Layer> layers) {
    return pathsOf(layers).stream().filter(LIKE_WALLS.asPredicate()).toList();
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
