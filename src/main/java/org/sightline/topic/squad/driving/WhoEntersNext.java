package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.course.check.shape.Answer;
import org.sightline.geometry.Box;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.simulation.World;
import org.sightline.topic.squad.driving.plan.Schedule.Move;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.world.Scenario;

/**
 * Asks which tank is the next to enter a cell that several are near. The plan's order decides, and
 * not which tank is nearest or quickest.
 *
 * @param visits each of those tanks' next visit to the cell, in the scenario's order
 */
public record WhoEntersNext(
    LanePosition asked, LanePosition answered, Cell cell, List<Visit> visits)
    implements Prediction {
  /** A tank is near a cell that it will be in within so many moves. */
  private static final int NEAR = 3;

  private static final int MOST_OPTIONS = 4;
  private static final int MOST_FRAMES_TO_ANSWER = 900;

  /**
   * One tank's next visit to a cell.
   *
   * @param time the plan's time for the visit
   * @param move the index of the tank's move into the cell
   */
  public record Visit(String tank, int lane, int time, int move, boolean isNear) {}

  /** Asks about the watched tank's next cell, while no tank has begun to enter it. */
  public static Optional<Prediction> in(Lookahead ahead) {
    int watched = ahead.from().watched();
    World world = ahead.frameRecord().after();
    Cooperating own = watched < 0 ? null : driver(world, watched);
    SquadPlan plan = own == null ? null : own.plan();
    if (own == null || plan == null || own.movesLeft().isEmpty()) {
      return Optional.empty();
    }
    Cell cell = own.movesLeft().get(0).cell();
    if (!isEmpty(cell, world, ahead.from().scenario())) {
      return Optional.empty();
    }
    List<Visit> visits = visitsTo(cell, world, plan);
    if (visits.stream().filter(Visit::isNear).count() < 2
        || visits.stream().anyMatch(visit -> visit.time() == 0)) {
      return Optional.empty();
    }
    List<Visit> offered =
        visits.stream()
            .sorted(Comparator.comparingInt(Visit::time))
            .limit(MOST_OPTIONS)
            .sorted(Comparator.comparingInt(Visit::lane))
            .toList();
    return frameOf(first(offered), plan, ahead)
        .map(
            frame ->
                new WhoEntersNext(
                    new LanePosition(Position.endOf(world.frame()), ahead.lane()),
                    new LanePosition(Position.endOf(frame), ahead.lane()),
                    cell,
                    offered));
  }

  private static @Nullable Cooperating driver(World world, int lane) {
    return Cooperating.in(world.tanks().get(lane).controller()).orElse(null);
  }

  private static boolean isEmpty(Cell cell, World world, Scenario scenario) {
    Box box = scenario.boxOf(cell);
    return IntStream.range(0, world.tanks().size())
        .allMatch(
            lane ->
                box.distanceTo(world.tanks().get(lane).body().at())
                    >= scenario.tanks().get(lane).radius());
  }

  private static List<Visit> visitsTo(Cell cell, World world, SquadPlan plan) {
    List<Visit> visits = new ArrayList<>();
    for (int lane = 0; lane < world.tanks().size(); lane++) {
      Cooperating driver = driver(world, lane);
      if (driver != null && plan.equals(driver.plan())) {
        List<Move> left = driver.movesLeft();
        int ahead = 0;
        while (ahead < left.size() && !left.get(ahead).cell().equals(cell)) {
          ahead++;
        }
        if (ahead < left.size()) {
          visits.add(
              new Visit(
                  plan.name(driver.member()),
                  lane,
                  left.get(ahead).time(),
                  driver.movesDone() + ahead,
                  ahead < NEAR));
        }
      }
    }
    return visits;
  }

  /** Returns the frame in which a visit is made, unless the squad plans again before that. */
  private static Optional<Integer> frameOf(Visit visit, SquadPlan plan, Lookahead ahead) {
    int now = ahead.frameRecord().frame();
    for (int frame = now + 1; frame <= now + MOST_FRAMES_TO_ANSWER; frame++) {
      Cooperating driver =
          driver(ahead.run().frameRecord(frame, ahead.lane()).after(), visit.lane());
      if (driver == null || !plan.equals(driver.plan())) {
        break;
      }
      if (driver.movesDone() > visit.move()) {
        return Optional.of(frame);
      }
    }
    return Optional.empty();
  }

  private static Visit first(List<Visit> visits) {
    return Collections.min(visits, Comparator.comparingInt(Visit::time));
  }

  @Override
  public String prompt() {
    return "The plan has "
        + visits.stream()
            .map(visit -> visit.tank() + " in " + cell + " at t = " + visit.time())
            .collect(Collectors.joining(", and "))
        + ". Real tanks must turn, and may differ in speed. Which tank enters "
        + cell
        + " next?";
  }

  @Override
  public List<Option> options() {
    return Option.listed(
        Stream.concat(visits.stream().map(Visit::tank), Stream.of("Whichever gets there first"))
            .toList());
  }

  @Override
  public List<Place> candidates() {
    return List.of(cell);
  }

  @Override
  public Answer solution() {
    return Answer.of(visits.indexOf(first(visits)));
  }

  @Override
  public Verdict judge(Answer answer) {
    String tank = first(visits).tank();
    return Verdict.onChoice(
        this,
        answer.option() == solution().option(),
        "Tanks keep to the plan's order, and not to its times. The plan has "
            + tank
            + " in "
            + cell
            + " first, so any other tank waits until "
            + tank
            + " has cleared that cell, however early it comes.");
  }
}
