package org.sightline.behaviour;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.vision.Look;
import org.sightline.world.Guard;
import org.sightline.world.Scenario;
import org.sightline.world.Settings;

/**
 * {@code guard}: runs its idle behaviour until it or its squad notices a player, then its chase.
 *
 * @param change how it came to be in its state
 * @param alert what it knows of the player, while it is alert
 */
public record Guarding(Guard settings, Change change, Mind idle, @Nullable Alert alert)
    implements Mind {
  private static final Listing CODE = new Listing("guard");
  private static final Watch WATCH = Watch.in(CODE);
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
   * An alert.
   *
   * @param by the guard that raised it
   * @param frame in which it was raised
   * @param unseen the frames since anyone of the squad saw the player
   */
  public record Alert(String by, int frame, Target lastSeen, int unseen, Chaser chaser) {}

  static Guarding of(Guard settings, Scenario scenario, String tank) {
    return new Guarding(
        settings,
        new Change(GuardState.IDLE, GuardState.IDLE, 0),
        Minds.of(settings.idle(), scenario, tank),
        null);
  }

  public GuardState state() {
    return change.to();
  }

  @Override
  public void sense(Turn turn) {
    if (state() != GuardState.TAKEN_OUT) {
      WATCH.look(turn, settings, alert == null).ifPresent(turn::raiseAlarm);
    }
  }

  @Override
  public Mind think(Turn turn) {
    if (state() == GuardState.TAKEN_OUT) {
      turn.step(OUT);
      return this;
    }
    Watch.Sighting sighting = turn.alarm().orElse(null);
    if (sighting != null) {
      return chase(turn, noted(turn, sighting));
    }
    if (alert == null) {
      return isTakenOut(turn) ? become(turn, GuardState.TAKEN_OUT, idle, null) : rest(turn, idle);
    }
    Target player = alert.lastSeen();
    int unseen = alert.unseen() + 1;
    if (unseen >= settings.forgetAfter()) {
      turn.emit(turn.event(EventType.CALMED));
      turn.step(CALM, player.id(), Narration.count(unseen, "frame"));
      return rest(turn, resumed(turn));
    }
    turn.step(
        UNSEEN,
        player.id(),
        player.at(),
        Narration.count((long) settings.forgetAfter() - unseen, "frame"));
    return chase(turn, new Alert(alert.by(), alert.frame(), player, unseen, alert.chaser()));
  }

  /** The idle behaviour, for a guard that a chase has taken somewhere else. */
  private Mind resumed(Turn turn) {
    if (idle instanceof Wandering wandering) {
      return wandering.afresh();
    }
    Mind fresh = Minds.of(settings.idle(), turn.scenario(), turn.tank().id());
    return fresh instanceof Follower follower ? Homing.to(follower, turn) : fresh;
  }

  private Alert noted(Turn turn, Watch.Sighting sighting) {
    boolean own = sighting.by().equals(turn.tank().id());
    if (alert == null && !own) {
      turn.emit(turn.event(EventType.ALERTED).with("by", sighting.by()));
    }
    turn.step(own ? SEEN : TOLD, sighting.player().id(), sighting.player().at(), sighting.by());
    return alert == null
        ? new Alert(
            sighting.by(), turn.frame(), sighting.player(), 0, Minds.chaser(settings.chase()))
        : new Alert(alert.by(), alert.frame(), sighting.player(), 0, alert.chaser());
  }

  private static boolean isTakenOut(Turn turn) {
    for (Target player : turn.players().toList()) {
      double off = Math.abs(Steering.angleTo(turn, player.at()));
      if (off > 90
          && turn.at().distanceTo(player.at()) <= turn.radius() + player.radius()
          && turn.solids().inSight(turn.at(), player.at())) {
        turn.emit(turn.event(EventType.TAKEN_OUT));
        turn.step(TAKE_OUT, player.id(), off);
        return true;
      }
    }
    return false;
  }

  private Guarding rest(Turn turn, Mind calm) {
    turn.step(IDLE, Settings.spelling(settings.idle().type()));
    return become(turn, GuardState.IDLE, turn.inside(() -> calm.think(turn)), null);
  }

  /** The chaser is given the place last seen, and so cannot know where a hidden player is. */
  private Guarding chase(Turn turn, Alert now) {
    boolean seen = now.unseen() == 0;
    Target player = now.lastSeen();
    Target goal = seen ? player : new Target("the last sighting", player.at(), 0, false);
    Chaser chaser = now.chaser();
    if (!seen && Arrival.holds(turn, goal)) {
      turn.face(turn.heading() + turn.tank().turnRate());
      turn.step(LOOK_AROUND, player.id(), turn.tank().turnRate());
    } else {
      turn.step(CHASE, goal.id(), Settings.spelling(settings.chase().type()));
      chaser =
          turn.inside(
              () ->
                  seen
                      ? Pursuit.advance(now.chaser(), turn, goal)
                      : now.chaser().chase(turn, goal));
    }
    return become(
        turn,
        seen ? GuardState.CHASING : GuardState.SEARCHING,
        idle,
        new Alert(now.by(), now.frame(), player, now.unseen(), chaser));
  }

  private Guarding become(Turn turn, GuardState state, Mind calm, @Nullable Alert now) {
    return new Guarding(
        settings, state == state() ? change : new Change(state(), state, turn.frame()), calm, now);
  }

  /** Whether these steps of a frame have got past its senses, so that its state is settled. */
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
    return alert != null
        ? Optional.of(alert.chaser())
        : state() == GuardState.IDLE ? idle.chasing() : Optional.empty();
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
}
