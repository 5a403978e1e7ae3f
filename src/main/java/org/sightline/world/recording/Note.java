package org.sightline.world.recording;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.trace.AboutPlace;

/** Something that an agent said, drew or searched in one frame. */
public sealed interface Note {
  record Said(String text) implements Note {}

  enum Figure {
    LINE,
    PATH,
    CIRCLE,
    BOX,
    POINT,
    CELLS,
    LABEL
  }

  /**
   * One drawing. A box is its corner and then its size, and cells are columns and rows.
   *
   * @param numbers the x and y of each point in turn
   */
  @SuppressWarnings("ArrayRecordComponent") // A game may draw millions, and none is compared.
  record Drawn(Figure figure, String layer, double[] numbers, double radius, String text)
      implements Note {
    public List<Point> points() {
      return IntStream.range(0, numbers.length / 2)
          .mapToObj(i -> new Point(numbers[2 * i], numbers[2 * i + 1]))
          .toList();
    }
  }

  /** One line of a search. */
  sealed interface OfSearch extends Note {}

  record SearchStart(Cell from, Cell to) implements OfSearch {}

  /** A cell that is opened or expanded. A number that the game left out is NaN. */
  record Visit(boolean expands, Cell cell, double g, double h, double f, @Nullable Cell parent)
      implements OfSearch, AboutPlace {
    @Override
    public Place place() {
      return cell;
    }
  }

  /** The end of a search. With no cells, it found no path. */
  record SearchPath(List<Cell> cells) implements OfSearch {}

  default long roughBytes() {
    if (this instanceof Said said) {
      return 72 + 2L * said.text().length();
    }
    if (this instanceof Drawn drawn) {
      return 64 + 8L * drawn.numbers().length + 2L * drawn.text().length();
    }
    return this instanceof SearchPath path ? 64 + 28L * path.cells().size() : 104;
  }
}
