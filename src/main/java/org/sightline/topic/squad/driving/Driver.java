package org.sightline.topic.squad.driving;

import java.util.Optional;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.simulation.behaviour.Vehicle;
import org.sightline.topic.squad.driving.plan.Approach;
import org.sightline.topic.squad.driving.plan.Disc;
import org.sightline.topic.squad.driving.plan.Post;
import org.sightline.topic.squad.driving.plan.Schedule.Move;
import org.sightline.topic.squad.driving.plan.Schedule.Use;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.trace.Line;
import org.sightline.trace.Narration;

/**
 * One member's driving in one frame. It makes its planned moves in the schedule's order, and from
 * its last cell it closes in on its target.
 */
final class Driver {
  private final AgentContext context;
  private final Squad squad;
  private final SquadPlan plan;
  private final int member;
  private final Target target;
  private final Doing before;
  private int movesDone;

  Driver(AgentContext context, Squad squad, int member, Target target, Doing before) {
    this.context = context;
    this.squad = squad;
    plan = squad.plan();
    this.member = member;
    this.target = target;
    this.before = before;
    movesDone = squad.movesDone(member);
  }

  int movesDone() {
    return movesDone;
  }

  Doing drive() {
    if (hasNoMovesLeft() && (hasArrived() || stopsShort(context, plan, member, target))) {
      return Doing.RESTING;
    }
    if (squad.hasJustPlanned() && plan.briefing().isFirst()) {
      // The picture stays still while the planner's steps are shown.
      return new Doing.Driving(context.at());
    }
    Doing doing = hasNoMovesLeft() ? closeIn() : follow(plan.movesOf(member).get(movesDone));
    // A tank that passes through its goal has not arrived, but one that touches the player has
    // caught it.
    if (hasNoMovesLeft() || target.isPlayer()) {
      hasArrived();
    }
    return doing;
  }

  private boolean hasNoMovesLeft() {
    return movesDone == plan.movesOf(member).size();
  }

  private boolean hasArrived() {
    return CooperateCode.ARRIVAL.check(context, target);
  }

  /**
   * Returns whether a member that has no moves left gets no nearer to its target, and if so says
   * why.
   */
  static boolean stopsShort(AgentContext context, SquadPlan plan, int member, Target target) {
    Solution failure = plan.failure().orElse(null);
    if (failure != null) {
      context.report(Status.UNREACHABLE);
      context.step(
          CooperateCode.NO_PLAN,
          failure.reason(),
          Narration.lazily(() -> PlanSteps.bound(failure)));
      return true;
    }
    Post post = plan.posts().get(member);
    if (post.kind() == Post.Kind.UNREACHABLE) {
      context.report(Status.UNREACHABLE);
      context.step(CooperateCode.UNREACHABLE, target.id(), post.detail());
    } else if (!post.closesIn()) {
      context.log().reportGoalTaken(post.detail());
      Cell here = context.scenario().cellAt(context.at());
      if (post.kind() == Post.Kind.BEHIND) {
        context.step(CooperateCode.BEHIND, target.id(), here);
      } else {
        context.step(CooperateCode.GOAL_TAKEN, post.detail(), here);
      }
    }
    return !post.closesIn();
  }

  private Doing follow(Move move) {
    Point centre = context.scenario().centreOf(move.cell());
    for (Use earlier : move.after()) {
      if (!squad.isOver(earlier)) {
        boolean isPlanned = move.time() > 0 && earlier.cell().equals(move.cell());
        return waitFor(
            earlier,
            isPlanned ? CooperateCode.WAIT : CooperateCode.WAIT_FOR_ROOM,
            centre,
            move.time());
      }
    }
    Optional<String> body =
        squad.hasPursuer() ? anyBodyOnTheWayTo(centre) : collisionOnTheWayTo(centre);
    if (body.isPresent()) {
      return waitFor(body.get(), centre);
    }
    driveToward(centre, move.cell());
    if (context.at().equals(centre)) {
      movesDone++;
    }
    return new Doing.Driving(centre);
  }

  /**
   * The last stretch is in no plan, so the tank keeps out of every cell that a planned move has yet
   * to use, and looks where it drives.
   */
  private Doing closeIn() {
    Point aim =
        new Approach(context.obstacles(), context.radius(), target)
            .aimFrom(context.at(), plan.lattice())
            .orElseGet(() -> context.vehicle().arriving(context.at(), target));
    Segment step = stepToward(aim);
    Optional<Use> pending =
        plan.posts().get(member).pursues() ? Optional.empty() : pendingUse(step);
    if (pending.isPresent()) {
      return waitFor(pending.get(), CooperateCode.WAIT_FOR_ROOM, aim, 0);
    }
    ClearanceTest run = context.senses().testRunTo(step.to());
    if (!run.isClear() || step.length() == 0) {
      context.report(Status.UNREACHABLE);
      context.step(CooperateCode.NO_ROOM, run.isClear() ? "an obstacle" : run, here(), target.id());
      return Doing.RESTING;
    }
    String body = anyBodyOnTheWayTo(aim).orElse(null);
    if (body == null) {
      driveToward(aim, target.id());
      return new Doing.Driving(aim);
    }
    if (squad.has(body)
        ? squad.isUnderWay(body)
        : framesBlockedBy(body) < Replanning.MOST_PATIENCE) {
      return waitFor(body, aim);
    }
    context.log().reportGoalTaken(body);
    context.step(CooperateCode.NO_ROOM, body, here(), target.id());
    return new Doing.Blocked(body, Replanning.MOST_PATIENCE);
  }

  /** Returns a planned move that has yet to use one of the cells that a step would sweep. */
  private Optional<Use> pendingUse(Segment step) {
    return plan.lattice().sweptBy(step, context.radius()).stream()
        .flatMap(cell -> Optional.ofNullable(plan.moves().lastUses().get(cell)).stream())
        .filter(last -> !squad.isOver(last))
        .findFirst();
  }

  /**
   * Returns a body in the way, which may be a member. The schedule keeps members apart only while
   * they are on their planned paths.
   */
  private Optional<String> anyBodyOnTheWayTo(Point aim) {
    return squad
        .blocker(member, stepToward(aim).to())
        .map(Disc::id)
        .or(() -> collisionOnTheWayTo(aim));
  }

  private Segment stepToward(Point aim) {
    return new Segment(context.at(), context.at().toward(aim, context.tank().speed()));
  }

  private Optional<String> collisionOnTheWayTo(Point aim) {
    if (!context.scenario().collide()) {
      return Optional.empty();
    }
    Vehicle.Traffic traffic = context.vehicle().traffic();
    return traffic.crowd().contact(traffic.index(), stepToward(aim)).map(Crowd.Contact::id);
  }

  private void driveToward(Point aim, Object name) {
    CooperateCode.STEERING.approach(context, aim, name);
    squad.moved(member, context.at());
  }

  private Doing waitFor(Use earlier, Line line, Point aim, int time) {
    getReadyFor(aim);
    context.step(line, earlier, plan.name(earlier.member()), earlier.cell(), time);
    return new Doing.Waiting(earlier);
  }

  private Doing waitFor(String body, Point aim) {
    getReadyFor(aim);
    context.step(
        squad.has(body) ? CooperateCode.BLOCKED_BY_MEMBER : CooperateCode.BLOCKED, body, here());
    return new Doing.Blocked(body, Math.min(Replanning.MOST_PATIENCE, framesBlockedBy(body) + 1));
  }

  private int framesBlockedBy(String body) {
    return before instanceof Doing.Blocked block && block.by().equals(body) ? block.frames() : 0;
  }

  /** A round body can turn while it waits. */
  private void getReadyFor(Point aim) {
    context.vehicle().waitItsTurn();
    double angle = context.vehicle().angleTo(aim);
    double most = context.vehicle().turnRate();
    if (Math.abs(angle) > most) {
      context.face(context.heading() + Math.copySign(most, angle));
    } else if (angle != 0) {
      context.face(context.at().bearingTo(aim));
    }
  }

  private Cell here() {
    return context.scenario().cellAt(context.at());
  }
}
