package org.sightline.world.decision;

/** The tests that machines and trees can make. */
public enum ConditionType {
  SEES_PLAYER("sees-player", "", 0, "A player is in range, in the cone and in sight."),
  ARRIVED("arrived", "", 0, "Its behaviour arrived in the last frame."),
  STUCK("stuck", "", 0, "In the last frame it was stuck, or its target was unreachable."),
  SQUAD_ALERTED("squad-alerted", "", 0, "It or a squad-mate sees a player in this frame."),
  WITHIN("within", "px", 100, "The nearest player is at most this far away, centre to centre."),
  AFTER("after", "frames", 60, "It has been in this state or node for this long."),
  UNSEEN_FOR(
      "unseenFor",
      "frames",
      180,
      "Neither it nor its squad has seen a player in this many frames."),
  NOT("not", "", 0, "The condition below does not hold."),
  ALL("all", "", 0, "Every condition below holds."),
  ANY("any", "", 0, "At least one condition below holds.");

  private final String key;
  private final String unit;
  private final int usual;
  private final String help;

  ConditionType(String key, String unit, int usual, String help) {
    this.key = key;
    this.unit = unit;
    this.usual = usual;
    this.help = help;
  }

  /** Returns the condition's name in a file. */
  public String key() {
    return key;
  }

  /** Returns the unit of the condition's amount, or the empty string if there is no amount. */
  public String unit() {
    return unit;
  }

  /** The amount that the editor starts with. */
  public int usual() {
    return usual;
  }

  public String help() {
    return help;
  }

  public boolean hasAmount() {
    return !unit.isEmpty();
  }

  public boolean countsFrames() {
    return this == AFTER || this == UNSEEN_FOR;
  }

  public boolean hasParts() {
    return this == NOT || this == ALL || this == ANY;
  }

  public boolean needsSight() {
    return this == SEES_PLAYER || this == SQUAD_ALERTED || this == UNSEEN_FOR;
  }
}
