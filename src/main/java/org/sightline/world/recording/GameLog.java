package org.sightline.world.recording;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.world.Tiles;

/**
 * A recording's lines, as far as they have been read. Immutable. Two logs are equal if they have
 * the same lines.
 *
 * @param run is the same object in every later log of the same run of the game
 * @param tracks in the order in which the agents first appear
 * @param prints the lines that the game printed for itself, each at the frame written last before
 *     it
 * @param remarks a sentence for each bad line, and for whatever else the reader should know
 */
public record GameLog(
    Object run,
    Header header,
    List<Track> tracks,
    Timed<WallChange> walls,
    Timed<String> prints,
    List<String> layers,
    int firstFrame,
    int lastFrame,
    List<String> remarks,
    LogText text) {
  public static final GameLog EMPTY =
      new GameLog(
          "",
          Header.NONE,
          List.of(),
          new Timed<>(),
          new Timed<>(),
          List.of(),
          0,
          0,
          List.of(),
          new LogText(List.of(), 0));

  public Optional<Track> track(@Nullable String name) {
    return tracks.stream().filter(track -> track.name().equals(name)).findFirst();
  }

  /** Returns the first tiles that the game gave. */
  public Optional<Tiles> tiles() {
    return first(WallChange.AllTiles.class).map(WallChange.AllTiles::tiles);
  }

  /** Returns the box round the first polygons that the game gave. */
  public Optional<Box> boundsOfShapes() {
    return first(WallChange.AllShapes.class)
        .flatMap(shapes -> shapes.polygons().stream().map(Box::enclosing).reduce(Box::joined));
  }

  private <T> Optional<T> first(Class<T> kind) {
    return IntStream.range(0, walls.size())
        .mapToObj(walls::get)
        .filter(kind::isInstance)
        .map(kind::cast)
        .findFirst();
  }

  /** Returns the box round all that the agents have done. */
  public Optional<Box> bounds() {
    return tracks.stream()
        .flatMap(track -> track.positions().bounds().stream())
        .reduce(Box::joined);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof GameLog log)
        || firstFrame != log.firstFrame
        || lastFrame != log.lastFrame) {
      return false;
    }
    if (run.equals(log.run)) {
      return text.length() == log.text.length();
    }
    return text.isKept() && log.text.isKept() && text.lines().equals(log.text.lines());
  }

  @Override
  public int hashCode() {
    return lastFrame;
  }

  @Override
  public String toString() {
    return "frames " + firstFrame + " to " + lastFrame;
  }
}
