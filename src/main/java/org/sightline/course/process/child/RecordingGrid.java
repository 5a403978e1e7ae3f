package org.sightline.course.process.child;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.sightline.algorithm.search.student.Transcript.Kind;
import org.sightline.api.Cell;
import org.sightline.api.Grid;
import org.sightline.course.check.Request;
import org.sightline.world.Direction;

/** The grid that a student's code is given, which tells a {@link CallRecorder} of every call. */
final class RecordingGrid implements Grid {
  private final Request map;
  private final CallRecorder recorder;

  RecordingGrid(Request map, CallRecorder recorder) {
    this.map = map;
    this.recorder = recorder;
  }

  @Override
  public int width() {
    return map.width();
  }

  @Override
  public int height() {
    return map.costs().length / map.width();
  }

  @Override
  public boolean isOpen(Cell cell) {
    recorder.note(Kind.IS_OPEN, requireNonNull(cell, "isOpen was given null"), cell);
    return at(map.costs(), cell) != 0;
  }

  @Override
  public List<Cell> neighbours(Cell cell) {
    recorder.note(Kind.NEIGHBOURS, requireNonNull(cell, "neighbours was given null"), cell);
    List<Cell> neighbours = new ArrayList<>();
    for (int left = at(map.moves(), cell); left != 0; left &= left - 1) {
      neighbours.add(Direction.of(Integer.numberOfTrailingZeros(left)).from(cell));
    }
    return neighbours;
  }

  @Override
  public double cost(Cell from, Cell to) {
    recorder.note(
        Kind.COST,
        requireNonNull(from, "cost was given null"),
        requireNonNull(to, "cost was given null"));
    return Direction.cost(at(map.moves(), from), from, to, at(map.costs(), to), map.diagonal());
  }

  private int at(byte[] values, Cell cell) {
    return cell.x() < 0 || cell.y() < 0 || cell.x() >= width() || cell.y() >= height()
        ? 0
        : values[cell.y() * width() + cell.x()] & 0xFF;
  }
}
