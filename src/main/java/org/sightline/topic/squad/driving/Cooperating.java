package org.sightline.topic.squad.driving;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.squad.driving.plan.Post;
import org.sightline.topic.squad.driving.plan.Schedule;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;

/**
 * {@code cooperate}: drives one tank's share of the plan that its squad has made together.
 *
 * @param target what the tank went after in the last frame; null while it is no member of its squad
 * @param plan null until the squad has planned with this tank
 * @param member the tank's index among the plan's members
 * @param movesDone how many of its moves in the plan the tank has ended
 */
public record Cooperating(
    Cooperate settings,
    @Nullable Target target,
    @Nullable SquadPlan plan,
    int member,
    int movesDone,
    Doing doing,
    boolean mapChanged)
    implements Chaser {

  public static Cooperating of(Cooperate settings) {
    return new Cooperating(settings, null, null, 0, 0, Doing.RESTING, false);
  }

  /** Returns the chaser with which a controller cooperates just now, if it does. */
  static Optional<Cooperating> in(Controller controller) {
    return controller.chasing().filter(Cooperating.class::isInstance).map(Cooperating.class::cast);
  }

  @Override
  public Chaser chase(AgentContext context, Target now) {
    context.vehicle().keepToPlan();
    Squads squads = Squads.of(context);
    Integer index = squads.memberIndex(context.tank(), this).orElse(null);
    if (index == null) {
      return join(context, now);
    }
    Squad squad = squads.squadOf(context);
    if (squad.hasJustPlanned()) {
      PlanSteps.tell(context, squad.plan(), index);
    }
    Driver driver =
        new Driver(context, squad, index, now, squad.hasJustPlanned() ? Doing.RESTING : doing);
    Doing done = driver.drive();
    return new Cooperating(settings, now, squad.plan(), index, driver.movesDone(), done, false);
  }

  /**
   * A tree asks a finished leaf again in every frame, though another leaf acts. Such a leaf keeps
   * its answer, or the tank would join and leave the squad by turns.
   */
  private Chaser join(AgentContext context, Target now) {
    if (plan != null
        && hasFinished(plan, now, context.scenario())
        && Driver.stopsShort(context, plan, member, now)) {
      return this;
    }
    if (!arrival().check(context, now)) {
      context.step(CooperateCode.JOIN, now.id());
    }
    return new Cooperating(settings, now, null, 0, 0, Doing.RESTING, false);
  }

  private boolean hasFinished(SquadPlan last, Target now, Scenario scenario) {
    return !mapChanged
        && movesDone == last.movesOf(member).size()
        && Replanning.isSame(last.briefing().members().get(member).target(), now, scenario);
  }

  /** Returns the moves that the tank has yet to end. */
  List<Schedule.Move> movesLeft() {
    return plan == null
        ? List.of()
        : plan.movesOf(member).subList(movesDone, plan.movesOf(member).size());
  }

  /** Returns the tank's own cell round the player that it goes after. */
  Optional<Cell> assignedCell() {
    if (plan == null || !plan.briefing().members().get(member).target().isPlayer()) {
      return Optional.empty();
    }
    return Optional.of(plan.posts().get(member))
        .filter(post -> post.kind() == Post.Kind.CLOSES_IN || post.kind() == Post.Kind.BEHIND)
        .map(Post::cell);
  }

  @Override
  public Chaser withNoTarget(AgentContext context) {
    context.step(arrival().nobody());
    return paused();
  }

  @Override
  public Chaser paused() {
    return of(settings);
  }

  @Override
  public Chaser afterMapChange() {
    return new Cooperating(settings, target, plan, member, movesDone, doing, true);
  }

  @Override
  public boolean sharesAPlan() {
    return true;
  }

  @Override
  public Arrival arrival() {
    return CooperateCode.ARRIVAL;
  }

  @Override
  public int decidedIn() {
    return plan == null ? 0 : plan.frame();
  }
}
