package org.sightline.topic.guard;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.sightline.algorithm.vision.FieldOfView;
import org.sightline.algorithm.vision.Look;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Narration;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.terrain.Obstacles;

/** What guards see and know: cones, near circles, alerts and last sightings. */
public final class GuardOverlay {
  /** The arrows from the guard that noticed to those it told stay for this many frames. */
  private static final int ALERT_FRAMES = 60;

  /** With more guards in view than this, only the watched guard's cone is drawn. */
  private static final int MOST_CONES = 40;

  private GuardOverlay() {}

  /**
   * Returns a tank's controller if it is a guard. All guards change state once the watched one has
   * looked.
   */
  public static Optional<Guarding> guardAt(Moment moment, int tank) {
    FrameRecord frame = moment.frameRecord();
    boolean looked =
        !moment.isFrameEnd()
            && GuardState.of(frame.before().tanks().get(moment.watched())).isPresent()
            && Guarding.hasDecided(moment.stepsSoFar());
    return (looked ? frame.after().tanks().get(tank) : moment.tankState(tank)).controller()
            instanceof Guarding guard
        ? Optional.of(guard)
        : Optional.empty();
  }

  /** Draws every guard's field of view. */
  static void cones(Sketch sketch, Moment moment) {
    List<TankState> tanks = moment.tankStates();
    List<Integer> inView =
        IntStream.range(0, tanks.size())
            .filter(
                i ->
                    tanks.get(i).controller() instanceof Guarding guard
                        && guard.state() != GuardState.TAKEN_OUT
                        && sketch
                            .viewport()
                            .visible()
                            .grown(guard.settings().range())
                            .contains(tanks.get(i).body().at()))
            .boxed()
            .toList();
    for (int i : inView) {
      if (inView.size() <= MOST_CONES || i == Math.max(0, moment.watched())) {
        cone(
            sketch,
            moment.terrain().obstacles(),
            guardAt(moment, i).orElseThrow(),
            tanks.get(i).body());
      }
    }
  }

  private static void cone(Sketch sketch, Obstacles obstacles, Guarding guard, Body body) {
    Guard settings = guard.settings();
    Obstacles shading = settings.throughWalls() ? null : obstacles;
    Role role =
        switch (guard.state()) {
          case IDLE -> Roles.CONE;
          case CHASING -> Roles.CHASING_CONE;
          case SEARCHING, TAKEN_OUT -> GuardRoles.SEARCHING_CONE;
        };
    sketch.area(
        role,
        FieldOfView.of(shading, body.at(), body.heading(), settings.cone(), settings.range()));
    if (settings.near() > 0) {
      sketch.area(
          GuardRoles.NEAR,
          FieldOfView.of(shading, body.at(), 0, 180, Math.min(settings.near(), settings.range())));
    }
  }

  static void knowledge(Sketch sketch, Moment moment) {
    List<Tank> tanks = moment.scenario().tanks();
    if (moment.watched() < 0) {
      return;
    }
    Map<String, Point> places = new HashMap<>();
    IntStream.range(0, tanks.size())
        .forEach(i -> places.put(tanks.get(i).id(), moment.tankState(i).body().at()));
    Set<Point> marked = new HashSet<>();
    for (int i = 0; i < tanks.size(); i++) {
      Guarding guard = guardAt(moment, i).orElse(null);
      Point at = moment.tankState(i).body().at();
      if (guard == null) {
        continue;
      }
      if (guard.state() != GuardState.IDLE
          && (tanks.size() <= MOST_CONES || i == moment.watched())) {
        sketch.label(
            guard.state() == GuardState.CHASING ? Roles.FAULT : Roles.BADGE,
            at,
            tanks.get(i).radius(),
            switch (guard.state()) {
              case CHASING -> "!";
              case SEARCHING -> "?";
              default -> "out";
            });
      }
      Guarding.Alert alert = guard.alert();
      if (alert != null
          && !alert.by().equals(tanks.get(i).id())
          && moment.frame() - alert.frame() < ALERT_FRAMES) {
        Point from = requireNonNull(places.get(alert.by()));
        sketch.keepLabelsOff(
            Box.around(at.toward(from, tanks.get(i).radius() + sketch.px(10)), sketch.px(6)));
        sketch.arrow(
            GuardRoles.ALERT,
            from,
            at.toward(from, tanks.get(i).radius() + sketch.px(4)),
            sketch.px(12));
      }
      if (alert != null && alert.unseen() > 0 && marked.add(alert.lastSeen().at())) {
        lastSeen(sketch, alert, guard.settings().forgetAfter());
      }
    }
    moment
        .step()
        .flatMap(step -> step.subject(Look.class))
        .ifPresent(look -> look(sketch, moment, look));
  }

  /** Draws a ghost of the player, in a ring that runs down as the guard calms. */
  private static void lastSeen(Sketch sketch, Guarding.Alert alert, int forgetAfter) {
    Target player = alert.lastSeen();
    int left = forgetAfter - alert.unseen();
    sketch.disc(GuardRoles.LAST_SEEN, player.at(), player.radius());
    sketch.polyline(
        GuardRoles.COUNTDOWN,
        Sketch.arc(player.at(), player.radius() + sketch.px(5), -90, 360.0 * left / forgetAfter));
    sketch.labels().keepOff(Subject.place(player.at(), player.radius()));
    sketch.label(
        GuardRoles.LAST_SEEN_TAG,
        player.at(),
        player.radius() + sketch.px(7),
        "last seen; calm in " + Narration.count(left, "frame"),
        "last seen");
  }

  private static void look(Sketch sketch, Moment moment, Look look) {
    sketch.line(
        look.result() == Look.Result.NOTICED ? GuardRoles.SIGHT_LINE : GuardRoles.NO_SIGHT,
        look.line().from(),
        look.line().to());
    if (look.result() == Look.Result.HIDDEN) {
      moment
          .terrain()
          .obstacles()
          .firstTouch(look.line())
          .ifPresent(touch -> sketch.cross(GuardRoles.SIGHT_LINE, touch));
    }
  }

  /** The colour of a state, in a guard's lane and in its diagram. */
  static Role band(GuardState state) {
    return switch (state) {
      case IDLE -> Roles.LANE;
      case CHASING -> Roles.LANE_BAD;
      case SEARCHING -> GuardRoles.LANE_SEARCHING;
      case TAKEN_OUT -> GuardRoles.LANE_OUT;
    };
  }
}
