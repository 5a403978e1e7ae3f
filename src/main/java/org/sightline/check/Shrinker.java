package org.sightline.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.world.CodeUse;
import org.sightline.world.Direction;
import org.sightline.world.Settings;
import org.sightline.world.Tiles;

/** Makes a failing trial smaller and plainer for as long as it still fails. */
final class Shrinker {
  static final Comparator<Trial> SMALLEST =
      Comparator.comparingInt(Trial::area)
          .thenComparingLong(
              trial -> trial.tiles().toString().chars().filter(tile -> tile != '.').count());

  private Shrinker() {}

  /** Stops where no one change still fails, or after {@code mostTries}. */
  static Trial shrink(Trial failing, Predicate<Trial> fails, int mostTries) {
    Trial best = failing;
    int tries = 0;
    for (boolean shrunk = true; shrunk; ) {
      shrunk = false;
      for (UnaryOperator<Trial> change : changes(best)) {
        Trial simpler = change.apply(best);
        if (!simpler.equals(best) && tries++ < mostTries && fails.test(simpler)) {
          best = simpler;
          shrunk = true;
        }
      }
    }
    return best;
  }

  /**
   * From the far corner back, so that one change does not shift what the next is about. Each leaves
   * alone a trial that it does not fit.
   */
  private static List<UnaryOperator<Trial>> changes(Trial now) {
    List<UnaryOperator<Trial>> changes = new ArrayList<>();
    changes.add(trial -> Settings.with(trial, "use", CodeUse.NEW_OBJECT));
    for (Direction way : Direction.values()) {
      changes.add(trial -> nearer(trial, way.from(trial.start()), trial.goal()));
      changes.add(trial -> nearer(trial, trial.start(), way.from(trial.goal())));
    }
    for (int line = Math.max(now.tiles().width(), now.tiles().height()) - 1; line >= 0; line--) {
      int index = line;
      changes.add(trial -> withoutRow(trial, index));
      changes.add(trial -> transposed(withoutRow(transposed(trial), index)));
    }
    for (int cost : new int[] {Tiles.GROUND, 2}) {
      for (int cell = 0; cell < now.area(); cell++) {
        Cell place = new Cell(cell % now.tiles().width(), cell / now.tiles().width());
        changes.add(trial -> eased(trial, place, cost));
      }
    }
    return changes;
  }

  private static Trial nearer(Trial trial, Cell start, Cell goal) {
    boolean open = Stream.of(start, goal).noneMatch(end -> trial.tiles().isWall(end.x(), end.y()));
    return open && apart(start, goal) > 0 && apart(start, goal) < apart(trial.start(), trial.goal())
        ? new Trial(trial.tiles(), start, goal, trial.moves(), trial.use())
        : trial;
  }

  private static int apart(Cell one, Cell other) {
    return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
  }

  private static Trial withoutRow(Trial trial, int row) {
    if (row >= trial.tiles().height() || row == trial.start().y() || row == trial.goal().y()) {
      return trial;
    }
    UnaryOperator<Cell> moved =
        cell -> new Cell(cell.x(), cell.y() > row ? cell.y() - 1 : cell.y());
    return new Trial(
        Tiles.of(
            IntStream.range(0, trial.tiles().height())
                .filter(y -> y != row)
                .mapToObj(trial.tiles()::row)
                .toList()),
        moved.apply(trial.start()),
        moved.apply(trial.goal()),
        trial.moves(),
        trial.use());
  }

  private static Trial transposed(Trial trial) {
    Tiles tiles = trial.tiles();
    Tiles.Editor turned = Tiles.filled(tiles.height(), tiles.width(), Tiles.GROUND).edit();
    for (int cell = 0; cell < trial.area(); cell++) {
      turned.set(
          cell / tiles.width(),
          cell % tiles.width(),
          tiles.cost(cell % tiles.width(), cell / tiles.width()));
    }
    return new Trial(
        turned.done(),
        new Cell(trial.start().y(), trial.start().x()),
        new Cell(trial.goal().y(), trial.goal().x()),
        trial.moves(),
        trial.use());
  }

  /** A wall may become plain ground, and dear ground any that is cheaper. */
  private static Trial eased(Trial trial, Cell cell, int cost) {
    int now = trial.tiles().cost(cell.x(), cell.y());
    if (!trial.tiles().contains(cell.x(), cell.y())
        || (now == Tiles.WALL ? cost != Tiles.GROUND : now <= cost)) {
      return trial;
    }
    Tiles.Editor tiles = trial.tiles().edit();
    tiles.set(cell.x(), cell.y(), cost);
    return Settings.with(trial, "tiles", tiles.done());
  }
}
