package org.sightline.scene;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;

/**
 * Keeps a search's numbers legible: it breaks the lines and drops the costs that would cross them.
 */
final class NumberGaps {
  private static final Set<Role> NUMBERS = Set.of(Roles.NUMBER, Roles.MINOR_NUMBER);
  private static final Set<LayerId> BROKEN =
      EnumSet.of(
          LayerId.PLAN, LayerId.TRAIL, LayerId.SCANS, LayerId.CLEAR_RUNS, LayerId.BLOCKED_RUNS);

  private final Scenario map;
  private final Viewport viewport;
  private final Map<Cell, Box> numbers = new HashMap<>();

  private NumberGaps(Scenario map, Viewport viewport) {
    this.map = map;
    this.viewport = viewport;
  }

  static List<Mark> cutInto(List<Mark> marks, Scenario map, Viewport viewport) {
    NumberGaps gaps = new NumberGaps(map, viewport);
    for (Mark mark : marks) {
      if (mark instanceof Mark.Caption number && NUMBERS.contains(number.role())) {
        gaps.numbers.merge(
            map.cellAt(number.at()), number.bounds().grown(1 / viewport.scale()), Box::joined);
      }
    }
    return gaps.numbers.isEmpty()
        ? marks
        : marks.stream()
            .filter(mark -> !gaps.isCoveredCost(mark))
            .flatMap(
                mark ->
                    mark instanceof Mark.Polyline line
                            && line.role() != Roles.BLOCKAGE
                            && line.role().layer() != null
                            && BROKEN.contains(line.role().layer().id())
                        ? gaps.piecesOf(line).stream()
                        : Stream.of(mark))
            .toList();
  }

  private boolean isCoveredCost(Mark mark) {
    if (mark instanceof Mark.Caption cost && cost.role() == Roles.GROUND_COST) {
      Box number = numbers.get(map.cellAt(cost.at()));
      return number != null && number.meets(cost.bounds());
    }
    return false;
  }

  private List<Mark> piecesOf(Mark.Polyline line) {
    List<Mark> pieces = new ArrayList<>();
    List<Point> piece = new ArrayList<>(List.of(line.points().get(0)));
    for (Segment segment : line.segments().toList()) {
      int steps =
          segment.bounds().meets(viewport.visible())
              ? (int) Math.min(2000, 1 + segment.length() * viewport.scale() / 2)
              : 1;
      for (int step = 1; step <= steps; step++) {
        Point point = segment.at((double) step / steps);
        Box number = numbers.get(map.cellAt(point));
        if (number != null && number.contains(point)) {
          if (!piece.isEmpty() && step > 1) {
            piece.add(segment.at((step - 1.0) / steps));
          }
          end(line.role(), piece, pieces);
        } else if (piece.isEmpty() || step == steps) {
          piece.add(point);
        }
      }
    }
    end(line.role(), piece, pieces);
    return pieces;
  }

  private static void end(Role role, List<Point> piece, List<Mark> pieces) {
    if (piece.size() > 1) {
      pieces.add(new Mark.Polyline(role, List.copyOf(piece)));
    }
    piece.clear();
  }
}
