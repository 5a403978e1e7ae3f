package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.topic.squad.driving.plan.Briefing.Member;

/**
 * A plan's order without its clock: an action dependency graph (Hönig and others, 2019). A tank's
 * move may begin once the last move before it in each cell that it sweeps has ended.
 *
 * <p>The moves are added in an order in which they could be driven one at a time, and each waits
 * only for earlier ones. So some move can always begin, whatever the tanks' speeds.
 */
public final class Schedule {
  /**
   * One straight drive, to the centre of a cell.
   *
   * @param time when the plan has the tank in that cell; 0 for the drive to its first cell
   * @param after the moves of other members that must have ended
   */
  public record Move(Cell cell, int time, List<Use> after) {}

  /** The move with this index, of the member with this index, sweeps this cell. */
  public record Use(int member, int move, Cell cell) {}

  private final Ground ground;
  private final List<Member> members;
  private final List<List<Move>> moves = new ArrayList<>();
  private final Map<Cell, Use> lastUses = new HashMap<>();

  private Schedule(List<Member> members, Ground ground) {
    this.members = members;
    this.ground = ground;
    members.forEach(member -> moves.add(new ArrayList<>()));
  }

  /**
   * Returns each member's moves, and the last use of each cell. The paths are by the members'
   * indexes, in their order.
   */
  static Moves of(
      List<Member> members, Ground ground, List<Post> posts, Map<Integer, TimedPath> paths) {
    Schedule schedule = new Schedule(members, ground);
    if (!paths.isEmpty()) {
      Set<Integer> undisturbed = schedule.undisturbed(posts, paths);
      ground.starts().keySet().stream()
          .filter(member -> !undisturbed.contains(member))
          .forEach(schedule::addLineUp);
      int makespan = TimedPath.makespan(List.copyOf(paths.values()));
      for (int time = 1; time <= makespan; time++) {
        schedule.addMovesAt(time, paths);
      }
    }
    return new Moves(schedule.moves, schedule.lastUses);
  }

  /** The finished graph. */
  public record Moves(List<List<Move>> byMember, Map<Cell, Use> lastUses) {}

  /**
   * Returns the members that have no move in the plan and are in nobody's way. They need not go
   * back to the centres of their cells.
   */
  private Set<Integer> undisturbed(List<Post> posts, Map<Integer, TimedPath> paths) {
    Set<Integer> idle = new TreeSet<>();
    Set<Cell> swept = new HashSet<>();
    paths.forEach(
        (member, path) -> {
          if (path.cost() == 0 && mayStay(members.get(member), posts.get(member))) {
            idle.add(member);
          } else {
            swept.addAll(path.cells(ground.floor()));
            swept.addAll(sweptByLineUp(member));
          }
        });
    while (true) {
      List<Integer> inTheWay =
          idle.stream()
              .filter(member -> !posts.get(member).pursues() && standsIn(member, swept))
              .toList();
      if (inTheWay.isEmpty()) {
        return idle;
      }
      for (int member : inTheWay) {
        idle.remove(member);
        swept.addAll(sweptByLineUp(member));
      }
    }
  }

  private boolean mayStay(Member member, Post post) {
    return switch (post.kind()) {
      case CLOSES_IN ->
          member.at().distanceTo(member.target().at()) <= distanceToTarget(member, post)
              && member.hasClearRun(ground.obstacles(), member.at());
      case PURSUES -> member.hasClearRun(ground.obstacles(), member.at());
      case UNREACHABLE -> true;
      case BEHIND, GOAL_TAKEN -> false;
    };
  }

  private double distanceToTarget(Member member, Post post) {
    return ground
        .lattice()
        .centre(Objects.requireNonNull(post.cell()))
        .distanceTo(member.target().at());
  }

  private boolean standsIn(int member, Set<Cell> cells) {
    return sweptBy(member, members.get(member).at()).stream().anyMatch(cells::contains);
  }

  private List<Cell> sweptByLineUp(int member) {
    return sweptBy(member, ground.lattice().centre(ground.start(member)));
  }

  private List<Cell> sweptBy(int member, Point to) {
    Member own = members.get(member);
    return ground.lattice().sweptBy(new Segment(own.at(), to), own.tank().radius());
  }

  private void addLineUp(int member) {
    Cell start = ground.start(member);
    if (!members.get(member).at().equals(ground.lattice().centre(start))) {
      moves.get(member).add(new Move(start, 0, new ArrayList<>()));
      sweptByLineUp(member).forEach(cell -> use(member, cell));
    }
  }

  /**
   * Every tank leaves its cell before any enters one, so a tank that follows another waits for it.
   * The plan has no ring in which each would wait for the next.
   */
  private void addMovesAt(int time, Map<Integer, TimedPath> paths) {
    Floor floor = ground.floor();
    List<Integer> moving = new ArrayList<>();
    paths.forEach(
        (member, path) -> {
          if (path.at(time) != path.at(time - 1)) {
            moving.add(member);
            moves.get(member).add(new Move(floor.cell(path.at(time)), time, new ArrayList<>(0)));
            use(member, floor.cell(path.at(time - 1)));
          }
        });
    moving.forEach(member -> use(member, lastMove(member).cell()));
  }

  /**
   * Notes that a member's last move sweeps a cell, and so must wait for the cell's use before it.
   */
  private void use(int member, Cell cell) {
    Use before = lastUses.put(cell, new Use(member, moves.get(member).size() - 1, cell));
    if (before != null && before.member() != member) {
      lastMove(member).after().add(before);
    }
  }

  private Move lastMove(int member) {
    List<Move> own = moves.get(member);
    return own.get(own.size() - 1);
  }
}
