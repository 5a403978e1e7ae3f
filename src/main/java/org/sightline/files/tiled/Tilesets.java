package org.sightline.files.tiled;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Which of a Tiled map's tiles collide, as its tilesets say, embedded or in files of their own. */
final class Tilesets {
  private static final int MOST_FILES = 200;

  /** A tileset, and the file from which the names of its images lead. */
  record Tileset(TiledNode node, @Nullable OnDisk home) {}

  /** Each colliding tile's outlines, in shares of its side. A tile with no outline is all wall. */
  private final Map<Integer, List<List<Point>>> colliding = new TreeMap<>();

  private final NavigableMap<Integer, Optional<Tileset>> byFirstId = new TreeMap<>();
  private final List<Path> filesRead = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  /** Reads a map's tilesets. If {@code file} is null, only embedded tilesets are read. */
  Tilesets(TiledNode map, @Nullable OnDisk file) throws BadInput {
    for (TiledNode named : map.children()) {
      if (named.kind().equals("tileset")) {
        Optional<Tileset> tileset =
            named.has("source")
                ? read(named.get("source"), file)
                : Optional.of(new Tileset(named, file));
        int firstId = named.has("firstgid") ? named.whole("firstgid", 1, Limits.COORDINATE) : 1;
        byFirstId.put(firstId, tileset);
        if (tileset.isPresent()) {
          add(tileset.get().node(), firstId, map);
        }
      }
    }
  }

  private Optional<Tileset> read(String source, @Nullable OnDisk map) {
    String why = "is missing";
    try {
      Optional<Path> found =
          map != null
                  && source.matches("(?is).*\\.(tsx|tsj|json|xml)")
                  && filesRead.size() < MOST_FILES
              ? map.find(source)
              : Optional.empty();
      if (found.isPresent()) {
        filesRead.add(found.get());
        TextFile text = TextFile.read(found.get());
        return Optional.of(
            new Tileset(
                text.text().stripLeading().startsWith("<")
                    ? Tmx.parse(text)
                    : TiledJson.tileset(new JsonFile(text).parse()),
                new OnDisk(found.get(), requireNonNull(map).mayRead())));
      }
    } catch (BadInput | IllegalArgumentException unreadable) {
      why = "cannot be read (" + unreadable.getMessage() + ")";
    }
    remarks.add(
        "The tileset %s %s, so which of its tiles collide is not known."
            .formatted(Wording.quoted(source), why));
    return Optional.empty();
  }

  private void add(TiledNode tileset, int firstId, TiledNode map) throws BadInput {
    Box whole = new Box(0, 0, map.number("tilewidth"), map.number("tileheight"));
    boolean sameSize =
        tileset.number("tilewidth") == whole.width()
            && tileset.number("tileheight") == whole.height();
    for (TiledNode tile : tileset.children()) {
      TiledPurpose purpose = TiledPurpose.of(tile, "");
      if (!tile.kind().equals("tile")
          || (purpose == TiledPurpose.MARKER && tile.child("properties").isPresent())) {
        continue;
      }
      List<List<Point>> outlines = new ArrayList<>();
      for (TiledNode object :
          tile.child("objectgroup").map(TiledNode::children).orElse(List.of())) {
        if (object.kind().equals("object") && TiledPurpose.of(object, "") != TiledPurpose.MARKER) {
          List<Point> outline =
              TiledObjects.pointsOf(object).stream()
                  .map(point -> new Point(point.x() / whole.width(), point.y() / whole.height()))
                  .toList();
          if (outline.stream().distinct().count() > 1) {
            outlines.add(outline);
          }
        }
      }
      if (!outlines.isEmpty() || purpose == TiledPurpose.OBSTACLE) {
        colliding.put(
            firstId + tile.whole("id", 0, Limits.COORDINATE),
            sameSize && outlines.stream().allMatch(Tilesets::isPart) ? outlines : List.of());
      }
    }
  }

  /** Whether an outline has an area, and leaves enough of its tile free to be kept as a shape. */
  private static boolean isPart(List<Point> outline) {
    double area = outline.size() < 3 ? 0 : Jts.polygon(outline).getArea();
    return area > 0 && area < 0.8;
  }

  TileIds colliding() {
    return TileIds.of(colliding.keySet().stream().mapToInt(Integer::intValue));
  }

  /** Returns a stored tile's collision shapes, flipped as the tile is. A whole wall has none. */
  List<List<Point>> outlinesOf(int stored) {
    return colliding.getOrDefault(TileData.idOf(stored), List.of()).stream()
        .map(outline -> outline.stream().map(point -> TileData.flipped(stored, point)).toList())
        .toList();
  }

  /** Returns the tilesets by the id of their first tile. One that could not be read is empty. */
  NavigableMap<Integer, Optional<Tileset>> byFirstId() {
    return byFirstId;
  }

  List<Path> filesRead() {
    return filesRead;
  }

  List<String> remarks() {
    return remarks;
  }
}
