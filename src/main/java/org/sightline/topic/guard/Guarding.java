package org.sightline.topic.guard;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.vision.Look;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Pursuit;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.decision.controller.Alarms;
import org.sightline.topic.decision.controller.Charted;
import org.sightline.topic.decision.controller.Finding;
import org.sightline.topic.decision.controller.GuardSenses;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.setting.Settings;

/**
 * {@code guard}: runs its idle behaviour until the guard or its squad notices a player, and then
 * chases.
 *
 * @param change how the guard came to be in its state
 * @param alert what the guard knows of the player, while it is alert
 */
public record Guarding(Guard settings, Change change, Controller idle, @Nullable Alert alert)
    implements Charted {
  private static final Listing CODE = new Listing("guard");
  private static final GuardSenses WATCH = GuardSenses.in(CODE);
  private static final Line SEEN =
      CODE.step(
          "if the squad sees it: note where", "It sees {0} at {1}, so that is where it goes.");
  private static final Line TOLD =
      CODE.or(
          "It does not see {0} itself, but its squad-mate {2} does, at {1}, so that is where it"
              + " goes.");
  private static final Line UNSEEN =
      CODE.step(
          "else if alert: count down to calm",
          "No one sees {0}, so it keeps to where it was last seen, {1}. It calms down in {2}.");
  private static final Line CALM = CODE.or("No one has seen {0} for {1}, so it calms down.");
  private static final Line TAKE_OUT =
      CODE.step(
          "if calm and touched from behind: out",
          "{0} touches it from behind, {1~}° off its heading, while it is calm: it is taken out.");
  private static final Line OUT = CODE.or("It has been taken out, and stays where it is.");
  private static final Line IDLE =
      CODE.step("if calm: run the idle behaviour", "It is calm, so it carries on with {0}.");
  private static final Line CHASE =
      CODE.step(
          "else chase to where it was last seen", "It is alert, so it goes for {0} with {1}.");
  private static final Line LOOK_AROUND =
      CODE.step(
          "  once there: look around",
          "It has come up to where {0} was last seen, and turns {1~}° to look around.");

  /** The last change of state, and its frame. */
  public record Change(GuardState from, GuardState to, int frame) {}

  /**
   * What an alert guard knows of the player, and how it is chasing.
   *
   * @param by the guard that raised the alert
   * @param frame the frame in which the alert was raised
   * @param unseen the frames since anyone of the squad saw the player
   */
  public record Alert(String by, int frame, Target lastSeen, int unseen, Chaser chaser) {}

  public static Guarding of(Guard settings, Controllers.Spawn spawn) {
    return new Guarding(
        settings,
        new Change(GuardState.IDLE, GuardState.IDLE, 0),
        spawn.controller(settings.idle()),
        null);
  }

  public GuardState state() {
    return change.to();
  }

  @Override
  public StateChart<GuardChart.Test> chart() {
    return GuardChart.of(settings);
  }

  @Override
  public int current() {
    return state().number();
  }

  @Override
  public void sense(AgentContext context) {
    if (state() != GuardState.TAKEN_OUT) {
      WATCH
          .look(context, settings, alert == null)
          .ifPresent(player -> Alarms.raise(context, player));
    }
  }

  @Override
  public Controller update(AgentContext context) {
    GuardState next =
        chart()
            .firstThatHolds(
                current(),
                (transition, index) -> test(transition.test(), context),
                context.log().recorder()::note)
            .map(transition -> GuardState.numbered(transition.to()))
            .orElse(state());
    return switch (next) {
      case IDLE -> rest(context, alert == null ? idle : calmDown(context, alert));
      case CHASING -> chase(context, noted(context, Alarms.heard(context).orElseThrow()));
      case SEARCHING -> chase(context, countedDown(context, requireNonNull(alert)));
      case TAKEN_OUT -> stayOut(context);
    };
  }

  private Finding test(GuardChart.Test test, AgentContext context) {
    Finding seen = Finding.ofAlarm(context);
    int unseen = alert == null || seen.holds() ? 0 : alert.unseen() + 1;
    return switch (test) {
      case SEEN -> seen;
      case LOST -> seen.negated();
      case FORGOTTEN ->
          Finding.of(
              !seen.holds() && unseen >= settings.forgetAfter(),
              () ->
                  "the player has been unseen for "
                      + unseen
                      + " of "
                      + Narration.count(settings.forgetAfter(), "frame"));
      case TOUCHED ->
          touchingFromBehind(context)
              .map(player -> new Finding(true, player.id() + " touches it from behind"))
              .orElse(new Finding(false, "no player touches it from behind"));
    };
  }

  private Controller calmDown(AgentContext context, Alert over) {
    context.log().emit(EventType.CALMED);
    context.step(CALM, over.lastSeen().id(), Narration.count(over.unseen() + 1L, "frame"));
    return resumed(context);
  }

  private Alert countedDown(AgentContext context, Alert last) {
    Target player = last.lastSeen();
    int unseen = last.unseen() + 1;
    context.step(
        UNSEEN,
        player.id(),
        context.vehicle().unit().name(player.at()),
        Narration.count((long) settings.forgetAfter() - unseen, "frame"));
    return new Alert(last.by(), last.frame(), player, unseen, last.chaser());
  }

  private Guarding stayOut(AgentContext context) {
    if (state() == GuardState.TAKEN_OUT) {
      context.step(OUT);
    } else {
      Target player = touchingFromBehind(context).orElseThrow();
      context.log().emit(EventType.TAKEN_OUT);
      context.step(TAKE_OUT, player.id(), Math.abs(context.vehicle().angleTo(player.at())));
    }
    return become(context, GuardState.TAKEN_OUT, idle, null);
  }

  /** Returns the idle behaviour for a guard that a chase has taken somewhere else. */
  private Controller resumed(AgentContext context) {
    return idle instanceof Wandering wandering
        ? wandering.withoutAim()
        : context.begin(settings.idle());
  }

  private Alert noted(AgentContext context, Alarms.Sighting sighting) {
    boolean own = sighting.by().equals(context.tank().id());
    if (alert == null && !own) {
      context.log().emit(context.log().event(EventType.ALERTED).with("by", sighting.by()));
    }
    context.step(
        own ? SEEN : TOLD,
        sighting.player().id(),
        context.vehicle().unit().name(sighting.player().at()),
        sighting.by());
    return alert == null
        ? new Alert(
            sighting.by(),
            context.frame(),
            sighting.player(),
            0,
            context.spawn().controller(settings.chase()).chasing().orElseThrow())
        : new Alert(alert.by(), alert.frame(), sighting.player(), 0, alert.chaser());
  }

  private static Optional<Target> touchingFromBehind(AgentContext context) {
    return context
        .senses()
        .players()
        .filter(
            player ->
                Math.abs(context.vehicle().angleTo(player.at())) > 90
                    && context.at().distanceTo(player.at()) <= context.radius() + player.radius()
                    && context.obstacles().inSight(context.at(), player.at()))
        .findFirst();
  }

  private Guarding rest(AgentContext context, Controller calm) {
    context.step(IDLE, Settings.spelling(settings.idle().type()));
    return become(context, GuardState.IDLE, context.log().inside(() -> calm.update(context)), null);
  }

  /** The chaser is given the place last seen, and so cannot know where a hidden player is. */
  private Guarding chase(AgentContext context, Alert now) {
    boolean seen = now.unseen() == 0;
    Target player = now.lastSeen();
    Target goal = seen ? player : new Target("the last sighting", player.at(), 0, false);
    Chaser chaser = now.chaser();
    if (!seen && Arrival.holds(context, goal)) {
      context.face(context.heading() + context.tank().turnRate());
      context.step(LOOK_AROUND, player.id(), context.tank().turnRate());
      chaser = chaser.paused();
    } else {
      context.step(CHASE, goal.id(), Settings.spelling(settings.chase().type()));
      chaser =
          context
              .log()
              .inside(
                  () ->
                      seen
                          ? Pursuit.advance(now.chaser(), context, goal)
                          : now.chaser().chase(context, goal));
    }
    return become(
        context,
        seen ? GuardState.CHASING : GuardState.SEARCHING,
        idle,
        new Alert(now.by(), now.frame(), player, now.unseen(), chaser));
  }

  private Guarding become(
      AgentContext context, GuardState state, Controller calm, @Nullable Alert now) {
    return new Guarding(
        settings,
        state == state() ? change : new Change(state(), state, context.frame()),
        calm,
        now);
  }

  /**
   * Whether these steps of a frame have got past the guard's senses, so that its state is settled.
   */
  public static boolean hasDecided(List<Step> steps) {
    return steps.stream()
        .anyMatch(
            step ->
                step.is(WATCH.noticed())
                    || step.is(WATCH.throughWalls())
                    || step.subject(Look.class).isEmpty());
  }

  @Override
  public Listing listing() {
    return CODE;
  }

  @Override
  public Optional<Chaser> chasing() {
    return alert != null ? Optional.of(alert.chaser()) : acting().flatMap(Controller::chasing);
  }

  @Override
  public int decidedIn() {
    return chasing().map(Chaser::decidedIn).orElse(0);
  }

  @Override
  public boolean isEndless() {
    return state() != GuardState.TAKEN_OUT
        && (idle.isEndless() || chasing().filter(Chaser::isEndless).isPresent());
  }

  @Override
  public Controller afterMapChange() {
    return new Guarding(
        settings,
        change,
        idle.afterMapChange(),
        alert == null
            ? null
            : new Alert(
                alert.by(),
                alert.frame(),
                alert.lastSeen(),
                alert.unseen(),
                alert.chaser().afterMapChange()));
  }

  @Override
  public Optional<Controller> acting() {
    return state() == GuardState.IDLE ? Optional.of(idle) : Optional.empty();
  }

  @Override
  public Optional<Mode> mode() {
    return Optional.of(state());
  }
}
