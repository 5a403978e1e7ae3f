package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Regions;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.topic.squad.driving.plan.Briefing.Member;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.Obstacles;
import org.sightline.world.terrain.Terrain;

/**
 * The cells on which a squad plans: every cell if its tanks fit in a tile, and otherwise every
 * second or third. They are at least the widest tank's width apart, so each has a square round it
 * that holds a whole tank, and tanks that keep to different squares cannot overlap.
 *
 * @param radius that of the widest tank
 * @param origin any one of the cells
 */
public record Lattice(Scenario scenario, double radius, Cell origin) {
  /** A tank looks this many of the lattice's cells away for one to start or end in. */
  private static final int REACH = 3;

  private static final int MOST_ORIGINS = 64;

  /** Returns the lattice on which the most members can reach their targets. */
  static Lattice of(Briefing briefing, Terrain terrain) {
    List<Member> movers = briefing.members().stream().filter(Member::canMove).toList();
    double radius = movers.stream().mapToDouble(member -> member.tank().radius()).max().orElse(1);
    Cell first =
        Optional.ofNullable(briefing.lastOrigin())
            .orElse(terrain.scenario().cellAt(briefing.members().get(0).at()));
    Lattice best = new Lattice(terrain.scenario(), radius, first);
    int stride = best.stride();
    long most = stride == 1 ? movers.size() : best.served(movers, terrain);
    for (int i = 1; i < Math.min(stride * stride, MOST_ORIGINS) && most < movers.size(); i++) {
      Cell origin = new Cell(first.x() + i % stride, first.y() + i / stride);
      Lattice shifted = new Lattice(terrain.scenario(), radius, origin);
      long served = shifted.served(movers, terrain);
      if (served > most) {
        best = shifted;
        most = served;
      }
    }
    return best;
  }

  private long served(List<Member> members, Terrain terrain) {
    Floor floor = floor(terrain);
    Regions regions = new Regions(floor);
    Obstacles obstacles = terrain.obstacles();
    long served = 0;
    for (Member member : members) {
      Optional<Integer> region =
          openNear(floor, member.at())
              .filter(cell -> obstacles.isClear(member.at(), centre(cell), member.tank().radius()))
              .map(cell -> regions.of(floor.number(cell)))
              .findFirst();
      if (openNear(floor, member.target().at())
          .filter(cell -> region.equals(Optional.of(regions.of(floor.number(cell)))))
          .anyMatch(cell -> member.hasClearRun(obstacles, centre(cell)))) {
        served++;
      }
    }
    return served;
  }

  /** Returns how many of the map's cells one move covers. */
  public int stride() {
    return (int) Math.ceil(2 * radius / scenario.tileSize());
  }

  /** Returns the length of one move, in pixels. */
  public double pitch() {
    return (double) stride() * scenario.tileSize();
  }

  Point centre(Cell cell) {
    return scenario.centreOf(cell);
  }

  Floor floor(Terrain terrain) {
    return new Floor(terrain.grid(radius), stride(), origin);
  }

  /**
   * Returns a floor without the cells and moves in which a tank would overlap one of these bodies.
   */
  Floor avoiding(Floor floor, List<Disc> discs) {
    Bodies bodies = new Bodies(discs);
    List<Cell> near =
        discs.stream()
            .flatMap(disc -> squaresIn(Box.around(disc.at(), disc.radius() + radius)).stream())
            .filter(this::isOnMap)
            .toList();
    return floor.restricted(
        near, (from, to) -> bodies.along(new Segment(centre(from), centre(to)), radius).isEmpty());
  }

  /** Returns the open cells round a point, nearest first. */
  Stream<Cell> openNear(Floor floor, Point point) {
    return squaresIn(Box.around(point, REACH * pitch())).stream()
        .filter(cell -> isOnMap(cell) && floor.isOpen(floor.number(cell)))
        .sorted(Comparator.comparingDouble(cell -> centre(cell).distanceTo(point)));
  }

  /**
   * Returns the cells into whose squares a body reaches as it drives a run. They may be off the
   * map.
   */
  public List<Cell> sweptBy(Segment run, double bodyRadius) {
    return squaresIn(run.bounds().grown(bodyRadius)).stream()
        .filter(
            cell -> Box.around(centre(cell), pitch() / 2).distanceTo(run) < bodyRadius - Disc.TOUCH)
        .toList();
  }

  boolean isOnMap(Cell cell) {
    return scenario.tiles().contains(cell.x(), cell.y());
  }

  private List<Cell> squaresIn(Box box) {
    Cell first = squareAt(new Point(box.left(), box.top()));
    Cell last = squareAt(new Point(box.right(), box.bottom()));
    int stride = stride();
    List<Cell> cells = new ArrayList<>();
    for (int y = first.y(); y <= last.y(); y += stride) {
      for (int x = first.x(); x <= last.x(); x += stride) {
        cells.add(new Cell(x, y));
      }
    }
    return cells;
  }

  /** Returns the cell whose square holds a point. */
  Cell squareAt(Point point) {
    Point offset = point.minus(centre(origin));
    return new Cell(
        origin.x() + stride() * (int) Math.floor(offset.x() / pitch() + 0.5),
        origin.y() + stride() * (int) Math.floor(offset.y() / pitch() + 0.5));
  }
}
