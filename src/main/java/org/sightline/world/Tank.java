package org.sightline.world;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.MyCode;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;
import org.sightline.world.steering.Avoid;

/** An agent that decides for itself. */
@SettingsRecord
public record Tank(
    @Setting(label = "Name", help = "What the narration calls this tank.", required = true)
        String id,
    @Setting(
            label = "Start",
            help = "Where its centre is at frame 0.",
            unit = "px",
            required = true)
        Point at,
    @Setting(
            label = "Heading",
            help = "Where it faces at frame 0: 0 is east and 90 is south.",
            unit = "°",
            min = -360,
            max = 360)
        double heading,
    @Setting(
            label = "Radius",
            help = "The size of its round body, which must fit wherever it drives.",
            unit = "px",
            min = 1,
            max = 512)
        double radius,
    @Setting(
            label = "Speed",
            help = "The farthest it moves in one frame.",
            unit = "px/frame",
            min = 0,
            max = 512)
        double speed,
    @Setting(
            label = "Turn rate",
            help = "The most that it turns in one frame.",
            unit = "°/frame",
            min = 0.1,
            max = 360)
        double turnRate,
    @Setting(
            label = "Squad",
            help = "Tanks with the same squad name work together.",
            absent = "none")
        @Nullable String squad,
    @Setting(
            label = "Avoid",
            help =
                "With orca it changes its velocity to keep clear of other bodies, and moves in any"
                    + " direction.")
        Avoid avoid,
    @Setting(label = "Behaviour", help = "How it decides what to do in each frame.")
        Behaviour behaviour,
    @Setting(
            label = "Pane",
            help =
                "Whether it has a pane of its own while compare is on. If no tank has this, the"
                    + " pathfind tanks get the panes.")
        boolean pane)
    implements Agent, TankSettings {
  public static final Tank DEFAULTS =
      new Tank("", new Point(0, 0), 0, 12, 2, 3, null, Avoid.NONE, Stand.DEFAULTS, false);

  public static Tank of(String id, Point at, Behaviour behaviour) {
    Tank usual = DEFAULTS;
    return new Tank(
        id,
        at,
        usual.heading,
        usual.radius,
        usual.speed,
        usual.turnRate,
        null,
        usual.avoid,
        behaviour,
        false);
  }

  /** Panes are chosen for all the tanks together, in the Race tab. */
  @Override
  public Optional<Key> offered(Key key) {
    return Optional.of(key).filter(own -> !own.name().equals("pane"));
  }

  public Optional<Point> goal() {
    return Optional.ofNullable(behaviour instanceof Chase chase ? chase.goal() : null);
  }

  public boolean runsStudentBehaviour() {
    return behaviour.andParts().stream().anyMatch(MyCode.class::isInstance);
  }

  public static boolean anyRunsStudentBehaviour(List<Tank> tanks) {
    return tanks.stream().anyMatch(Tank::runsStudentBehaviour);
  }

  /** Whether the tank runs a student's behaviour, or plans with a student's pathfinder. */
  public boolean runsStudentCode() {
    return runsStudentBehaviour()
        || behaviour.andParts().stream()
            .anyMatch(part -> part instanceof Pathfind options && options.myCode() != null);
  }

  public boolean avoids() {
    return avoid != Avoid.NONE;
  }

  /** Whether some behaviour of the tank plans over a graph of this kind. */
  public boolean plansOver(Predicate<Over> kind) {
    return behaviour.andParts().stream()
        .anyMatch(part -> part instanceof Pathfind options && kind.test(options.over()));
  }
}
