package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Distances;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Regions;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.squad.driving.plan.Briefing.Member;

/**
 * Gives each member of a squad a cell of its own to end in, which it can reach. So a goal that is
 * shared or unreachable never stops the other members.
 */
final class Posts {
  /** See {@link #pursuer}. The unit is the lattice's cells. */
  private static final int PURSUIT_RANGE = 8;

  private final List<Member> members;
  private final Ground ground;
  private final Lattice lattice;
  private final Bodies fixed;
  private final Map<Integer, Post> posts = new TreeMap<>();
  private final Set<Cell> taken = new HashSet<>();

  /**
   * The bodies of the members that have been given their goals, as they will stand there, by each
   * cell that they reach into.
   */
  private final Map<Cell, List<Disc>> parked = new HashMap<>();

  private final List<Encirclement> encirclements = new ArrayList<>();
  private @Nullable Regions bareRegions;

  Posts(Briefing briefing, Ground ground) {
    members = briefing.members();
    this.ground = ground;
    lattice = ground.lattice();
    fixed = new Bodies(ground.fixed());
    List<Integer> planned = ground.starts().keySet().stream().sorted().toList();
    giveGoals(planned.stream().filter(member -> !target(member).isPlayer()).toList());
    for (Target player : briefing.players()) {
      surround(player, planned.stream().filter(member -> target(member).equals(player)).toList());
    }
    for (int member = 0; member < members.size(); member++) {
      if (!posts.containsKey(member)) {
        give(member, withoutAWay(member));
      }
    }
  }

  /** Returns each member's post, in the members' order. */
  List<Post> all() {
    return List.copyOf(posts.values());
  }

  List<Encirclement> encirclements() {
    return encirclements;
  }

  private Target target(int member) {
    return members.get(member).target();
  }

  private void give(int member, Post post) {
    posts.put(member, post);
    Optional.ofNullable(post.cell()).ifPresent(taken::add);
  }

  /** Of the members that share a goal, the nearest gets it, and the rest queue behind that one. */
  private void giveGoals(List<Integer> seekers) {
    Map<Integer, Cell> nearGoal = new HashMap<>();
    for (int member : seekers) {
      lastCells(member).findFirst().ifPresent(cell -> nearGoal.put(member, cell));
    }
    Map<Integer, String> takers = new LinkedHashMap<>();
    for (int member : nearestFirst(seekers, nearGoal)) {
      taker(member).ifPresentOrElse(by -> takers.put(member, by.id()), () -> giveGoal(member));
    }
    takers.forEach(
        (member, by) ->
            give(member, onTheWay(member, Objects.requireNonNull(nearGoal.get(member)), by)));
  }

  /**
   * Returns the members that can get near their goals. Distances are measured only for those that
   * want one cell.
   */
  private List<Integer> nearestFirst(List<Integer> seekers, Map<Integer, Cell> nearGoal) {
    Map<Cell, List<Integer>> rivals = new LinkedHashMap<>();
    seekers.stream()
        .filter(nearGoal::containsKey)
        .forEach(
            member ->
                rivals
                    .computeIfAbsent(nearGoal.get(member), cell -> new ArrayList<>())
                    .add(member));
    List<Integer> ordered = new ArrayList<>();
    rivals.forEach(
        (cell, group) -> {
          if (group.size() > 1) {
            Distances distances = ground.distancesTo(cell);
            group.sort(
                Comparator.<Integer>comparingInt(
                        member -> distances.from(ground.floor().number(ground.start(member))))
                    .thenComparingDouble(
                        member -> members.get(member).at().distanceTo(target(member).at())));
          }
          ordered.addAll(group);
        });
    return ordered;
  }

  /**
   * Returns the cells that a member can get to, and from which no obstacle bars the run to its
   * goal.
   */
  private Stream<Cell> lastCells(int member) {
    return ground
        .reachableNear(member, target(member).at())
        .filter(cell -> members.get(member).hasClearRun(ground.obstacles(), lattice.centre(cell)));
  }

  /** Returns a body that is, or will be, so near a member's goal that the member cannot arrive. */
  private Optional<Disc> taker(int member) {
    Segment goal = new Segment(target(member).at(), target(member).at());
    double radius = members.get(member).tank().radius();
    double roomNeeded = radius - Arrival.GAP;
    return Stream.concat(
            fixed.along(goal, roomNeeded).stream().map(fixed::get),
            lattice.sweptBy(goal, radius).stream()
                .flatMap(cell -> parked.getOrDefault(cell, List.of()).stream()))
        .filter(body -> body.overlaps(goal, roomNeeded))
        .findFirst();
  }

  private void giveGoal(int member) {
    Member own = members.get(member);
    double radius = own.tank().radius();
    Point goal = own.target().at();
    lastCells(member)
        .filter(cell -> !taken.contains(cell))
        .filter(
            cell ->
                fixed
                    .along(
                        own.approach(ground.obstacles()).straightFrom(lattice.centre(cell)), radius)
                    .isEmpty())
        .findFirst()
        .ifPresent(
            cell -> {
              give(member, Post.closingInFrom(cell));
              for (Cell covered :
                  lattice.sweptBy(new Segment(lattice.centre(cell), goal), radius)) {
                parked
                    .computeIfAbsent(covered, first -> new ArrayList<>())
                    .add(new Disc(own.id(), goal, radius));
              }
            });
  }

  /**
   * Returns a post in the last free cell of a member's shortest way to a cell, so that the member
   * need pass nobody.
   */
  private Post onTheWay(int member, Cell end, String taker) {
    Distances toEnd = ground.distancesTo(end);
    Distances toStart = ground.distancesTo(ground.start(member));
    Comparator<Integer> leastDetour =
        Comparator.comparingInt(cell -> toStart.from(cell) + toEnd.from(cell));
    return new Post(
        Post.Kind.GOAL_TAKEN, freeCell(member, leastDetour.thenComparingInt(toEnd::from)), taker);
  }

  /**
   * Returns the best cell that is no other member's post, and that no parked member reaches into if
   * there is such a cell.
   */
  private Cell freeCell(int member, Comparator<Integer> better) {
    Floor floor = ground.floor();
    return ground
        .reachableFrom(ground.start(member))
        .boxed()
        .filter(cell -> !taken.contains(floor.cell(cell)))
        .min(
            Comparator.<Integer, Boolean>comparing(cell -> parked.containsKey(floor.cell(cell)))
                .thenComparing(better))
        .map(floor::cell)
        .orElseThrow();
  }

  private void surround(Target player, List<Integer> hunters) {
    Optional<Integer> pursuer = pursuer(player, hunters);
    pursuer.ifPresent(
        member -> give(member, new Post(Post.Kind.PURSUES, ground.start(member), "")));
    Encirclement round =
        Encirclement.of(
            player,
            hunters.stream().filter(member -> !posts.containsKey(member)).toList(),
            members,
            ground,
            taken);
    if (!round.places().isEmpty()) {
      encirclements.add(round);
    }
    for (Encirclement.Place place : round.places()) {
      give(
          place.member(),
          place.isBeside()
              ? Post.closingInFrom(place.cell())
              : new Post(
                  Post.Kind.BEHIND,
                  place.cell(),
                  members.get(round.places().get(0).member()).id()));
    }
  }

  /**
   * A tank that turns at every cell is slower than a player who walks at a slant. So while the
   * player moves, the nearest tank that has a short, clear run drives straight.
   */
  private Optional<Integer> pursuer(Target player, List<Integer> hunters) {
    double range = PURSUIT_RANGE * lattice.pitch();
    return hunters.stream()
        .filter(
            member -> members.get(member).targetMoves() && !taken.contains(ground.start(member)))
        .filter(member -> members.get(member).at().distanceTo(player.at()) <= range)
        .filter(
            member ->
                members
                    .get(member)
                    .hasClearRun(ground.obstacles(), lattice.centre(ground.start(member))))
        .min(
            Comparator.comparingDouble(member -> members.get(member).at().distanceTo(player.at())));
  }

  /**
   * A member that has no way to its target keeps its cell, but is in the plan so that it makes way
   * for the others.
   */
  private Post withoutAWay(int member) {
    if (!ground.starts().containsKey(member)) {
      return Post.leftOut(
          members.get(member).canMove()
              ? "it has no room to get to the centre of a cell"
              : "its speed is 0");
    }
    Cell start = ground.start(member);
    if (taken.contains(start) || parked.containsKey(start)) {
      start = freeCell(member, Comparator.comparingInt(ground.distancesTo(start)::from));
    }
    return new Post(Post.Kind.UNREACHABLE, start, whyNoWay(member));
  }

  private String whyNoWay(int member) {
    if (!ground.fixed().isEmpty() && hasWayOnBareFloor(member)) {
      return "bodies that are not in the plan stand in every way there";
    }
    return lattice.stride() == 1
        ? "no path leads there"
        : "no path leads there on cells that are "
            + lattice.stride()
            + " apart, as "
            + Collections.max(
                    members,
                    Comparator.comparingDouble(each -> each.canMove() ? each.tank().radius() : 0))
                .id()
            + " needs, which is the squad's widest tank";
  }

  private boolean hasWayOnBareFloor(int member) {
    Floor bare = ground.bare();
    Regions regions = bareRegions == null ? new Regions(bare) : bareRegions;
    bareRegions = regions;
    int own = regions.of(bare.number(ground.start(member)));
    return lattice
        .openNear(bare, target(member).at())
        .filter(cell -> regions.of(bare.number(cell)) == own)
        .anyMatch(
            cell -> members.get(member).hasClearRun(ground.obstacles(), lattice.centre(cell)));
  }
}
