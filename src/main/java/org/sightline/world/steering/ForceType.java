package org.sightline.world.steering;

/** The steering forces that a file can name. */
public enum ForceType {
  SEEK(0),
  FLEE(4096),
  ARRIVE(96),
  PURSUE(0),
  EVADE(4096),
  WANDER(0),
  FOLLOW_PATH(32),
  AVOID_OBSTACLES(64),
  SEPARATION(48),
  ALIGNMENT(96),
  COHESION(128);

  private final double usualRange;

  ForceType(double usualRange) {
    this.usualRange = usualRange;
  }

  /** Returns the force's automatic range in pixels, or 0 if the force has no range. */
  public double usualRange() {
    return usualRange;
  }
}
