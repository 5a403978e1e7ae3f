package org.sightline.topic.code;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Facts;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.decision.MyCode;

/**
 * {@code my-code}: calls the student's {@code think}, tells its calls as steps, and carries out as
 * much of its move as the tank's speed and the obstacles allow.
 *
 * @param fault what stopped the code for good, if anything has
 * @param clock the frame's number, until the tank arrives; the code may be counting frames, so the
 *     run must not look settled
 */
public record StudentChaser(MyCode settings, @Nullable TankCall fault, int clock)
    implements Chaser {
  private static final Listing CODE = new Listing("my-code");
  private static final Line THINK =
      CODE.step("call your think(tank)", "It calls your code, at {0} and facing {1~}°.");
  private static final Line NO_CODE =
      CODE.or("It runs your own behaviour, but none is running. The Code tab says why.");

  private static final Line UNPLACED = CODE.or("{1}");
  private static final Line MOVED =
      CODE.step("move, as far as speed and walls allow", "{0}It drives {1~} px at {2~}°{3}.");
  private static final Line STAYED = CODE.or("{0}It stays where it is{3}.");
  private static final Arrival ARRIVAL = Arrival.in(CODE);

  /** The detail of a fault's event that says what the code did. */
  public static final String MESSAGE = "message";

  private static final List<TankCall.Kind> LINE_TESTS =
      List.of(TankCall.Kind.RAY, TankCall.Kind.SEES, TankCall.Kind.CLEAR);
  private static final double SHELL_SPEED = 6;
  private static final double LEAST_MOVE = 0.01;

  @Override
  public Chaser chase(AgentContext context, Target target) {
    StudentChaser next = think(context, target);
    return next.fault == null && ARRIVAL.check(context, target)
        ? new StudentChaser(settings, null, 0)
        : next;
  }

  @Override
  public Chaser withNoTarget(AgentContext context) {
    return think(context, null);
  }

  private StudentChaser think(AgentContext context, @Nullable Target target) {
    ReplyLog log = ReplyLog.of(context).orElse(null);
    if (log == null) {
      context.step(NO_CODE);
      return this;
    }
    if (fault != null) {
      return stop(context, log, fault);
    }
    context.step(THINK, context.at(), context.heading());
    Senses senses = new Senses(context, settings, target);
    Map<TankCall.Kind, TankCall> last = new EnumMap<>(TankCall.Kind.class);
    for (TankCall call :
        log.reply(context.scenario().tanks().indexOf(context.tank()), context.frame(), senses)) {
      if (call.kind().stopsTheTank()) {
        context
            .log()
            .emit(
                context
                    .log()
                    .event(EventType.FAULT)
                    .with("kind", call.kind())
                    .with(MESSAGE, call.sentence()));
        return stop(context, log, call);
      }
      last.put(call.kind(), call);
      if (LINE_TESTS.contains(call.kind())) {
        context.senses().countLine();
      }
      if (context.log().recorder().isOn() && call.kind() != TankCall.Kind.FIELDS) {
        context.step(
            log.lineAt(call.line()).orElse(UNPLACED), shown(call, senses), sentence(call, senses));
      }
    }
    act(context, last);
    return new StudentChaser(settings, null, context.frame());
  }

  private StudentChaser stop(AgentContext context, ReplyLog log, TankCall cause) {
    context.report(Status.STUCK);
    context.step(
        log.lineAt(cause.line()).orElse(UNPLACED),
        cause,
        cause.sentence() + " So this tank has stopped.");
    return new StudentChaser(settings, cause, 0);
  }

  private static void act(AgentContext context, Map<TankCall.Kind, TankCall> last) {
    TankCall move = last.get(TankCall.Kind.MOVE);
    Point from = context.at();
    String limit = move == null ? ", since your code did not call move" : drive(context, move);
    double heading = context.heading();
    Optional.ofNullable(last.get(TankCall.Kind.TURN))
        .ifPresent(turn -> context.face(turn.number(0)));
    if (last.containsKey(TankCall.Kind.FIRE)) {
      context.fire(SHELL_SPEED);
    }
    // While the run plays, a frame's last step is the one that is read.
    TankCall said = last.get(TankCall.Kind.SAY);
    double driven = from.distanceTo(context.at());
    context.step(
        driven < LEAST_MOVE ? STAYED : MOVED,
        said == null ? "" : "“" + said.text() + "” ",
        driven,
        heading,
        limit,
        Optional.ofNullable(last.get(TankCall.Kind.FIELDS)).map(TankCall::text).orElse(""));
  }

  /** Returns the log of the behaviour's fields, if this is the step that ends its frame. */
  static Optional<String> fieldsIn(Step step) {
    return step.is(MOVED) || step.is(STAYED)
        ? Optional.of(step.fact(4, String.class))
        : Optional.empty();
  }

  /** Carries out a move, and returns what held the tank back, as the end of a sentence. */
  private static String drive(AgentContext context, TankCall move) {
    double speed = context.tank().speed();
    double wanted = Math.max(-speed, Math.min(speed, move.number(1)));
    context.face(move.number(0));
    Point from = context.at();
    ClearanceTest run = context.move(from.moved(context.heading(), wanted));
    if (run.isClear()) {
      return Math.abs(move.number(1)) > speed + 1e-9 ? ", which is all that its speed allows" : "";
    }
    context.move(context.obstacles().farthest(run.way(), context.radius()));
    if (from.distanceTo(context.at()) < LEAST_MOVE) {
      context.report(Status.STUCK);
    }
    return ", since " + run + " is in the way";
  }

  private static Object shown(TankCall call, Senses senses) {
    return switch (call.kind()) {
      case RAY ->
          senses
              .touch(call)
              .map(
                  touch ->
                      new ShownCall(call, new Segment(senses.lineOf(call).from(), touch), true))
              .orElse(new ShownCall(call, senses.lineOf(call), false));
      case SEES, CLEAR -> new ShownCall(call, senses.lineOf(call), !senses.isClear(call));
      case LINE -> new ShownCall(call, new Segment(call.point(0), call.point(2)), false);
      case POINT, LABEL -> new ShownCall(call, new Segment(call.point(0), call.point(0)), false);
      default -> call;
    };
  }

  private static String sentence(TankCall call, Senses senses) {
    return switch (call.kind()) {
      case RAY ->
          senses
              .touch(call)
              .map(
                  touch ->
                      fill(
                          "A ray at {0~}° meets an obstacle after {1~} px.",
                          call.number(0),
                          senses.lineOf(call).from().distanceTo(touch)))
              .orElse(
                  fill(
                      "A ray at {0~}° meets nothing within {1~} px.",
                      call.number(0),
                      call.number(1)));
      case SEES ->
          fill("It {0} {1}.", senses.isClear(call) ? "sees" : "does not see", call.point(0));
      case CLEAR ->
          fill(
              "The run from {0} to {1} is {2}.",
              call.point(0), call.point(2), senses.isClear(call) ? "clear" : "blocked");
      case PATH ->
          "Its painted path has " + Narration.count(senses.points(call).size(), "tile") + ".";
      case SQUAD ->
          "Its squad has " + Narration.count(senses.points(call).size(), "other tank") + ".";
      case TURN -> fill("It asks to face {0~}°.", call.number(0));
      case MOVE -> fill("It asks to drive {1~} px at {0~}°.", call.number(0), call.number(1));
      case FIRE -> "It asks to fire.";
      case SAY, FIELDS -> call.text();
      case LINE -> fill("It draws a line from {0} to {1}.", call.point(0), call.point(2));
      case POINT -> fill("It draws a point at {0}.", call.point(0));
      case LABEL -> fill("It writes “{0}” at {1}.", call.text(), call.point(0));
      case CRASH, NEVER_ENDS, PASSED_OVER, REFUSED, MISSING, CUT_SHORT -> call.sentence();
    };
  }

  private static String fill(String template, Object... facts) {
    return Narration.fill(template, Facts.of(facts));
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }

  @Override
  public boolean isEndless() {
    return true;
  }
}
