package org.sightline.world.behaviour;

import java.util.Arrays;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.MyCode;
import org.sightline.world.decision.Tree;
import org.sightline.world.setting.RecordType;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.steering.Steer;

/** Every behaviour that a file can name as its {@code type}. */
@SuppressWarnings("ImmutableEnumChecker") // A RecordType never changes.
public enum BehaviourType {
  PATHFIND(
      Pathfind.SETTINGS, "Pathfinder", "Plans a route with A* or another search, then drives it."),
  FLOW(
      Flow.SETTINGS,
      "Flow field",
      "Follows a field of arrows to its target, which it shares with other tanks."),
  COOPERATE(
      Cooperate.SETTINGS,
      "Cooperating tank",
      "Plans together with its squad, so that no two tanks get in each other's way."),
  CIRCUMNAVIGATE(
      Circumnavigate.SETTINGS,
      "Circumnavigator",
      "Heads for its target, and circumnavigates each obstacle the shorter way."),
  BUG2(
      Bug2.SETTINGS,
      "Wall follower (Bug2)",
      "Keeps to the line to its target, and circumnavigates each obstacle with it on the left."),
  DIRECT(
      Direct.SETTINGS,
      "Direct chaser",
      "Drives straight at its target until an obstacle stops it."),
  STEER(
      Steer.SETTINGS,
      "Steering forces",
      "Has momentum, and is pushed by a weighted sum of forces."),
  KEEP_DISTANCE(
      KeepDistance.SETTINGS, "Keep distance", "Faces its target, holds its distance and fires."),
  GUARD(Guard.SETTINGS, "Guard", "Idles until it notices a player, then chases."),
  MACHINE(
      Machine.SETTINGS,
      "State machine",
      "Is in one state at a time, and changes state when a condition holds."),
  TREE(Tree.SETTINGS, "Behaviour tree", "Ticks a behaviour tree from its root in every frame."),
  MY_CODE(MyCode.SETTINGS, "My code", "Runs your own behaviour, written in Python or Java."),
  WANDER(Wander.SETTINGS, "Wander", "Drives about at random, keeping clear of obstacles."),
  FOLLOW_PATH(
      FollowPath.SETTINGS, "Path follower", "Feels its way along a painted path with a probe."),
  STAND(Stand.SETTINGS, "Stand still", "Stays where it is.");

  private final RecordType<? extends Behaviour> settings;
  private final String label;
  private final String help;

  BehaviourType(RecordType<? extends Behaviour> settings, String label, String help) {
    this.label = label;
    this.settings = settings;
    this.help = help;
  }

  static BehaviourType of(Behaviour behaviour) {
    return Arrays.stream(values())
        .filter(type -> type.settings.equals(behaviour.recordType()))
        .findFirst()
        .orElseThrow();
  }

  public RecordType<? extends Behaviour> settings() {
    return settings;
  }

  public Behaviour defaults() {
    return settings.defaults();
  }

  /** What a user is offered, where a file has the constant's spelling. */
  public String label() {
    return label;
  }

  public String help() {
    return help;
  }
}
