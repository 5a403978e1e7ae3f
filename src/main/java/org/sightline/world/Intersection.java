package org.sightline.world;

/** The ways to test whether two segments meet. */
public enum Intersection {
  BOXES,
  SLOPE,
  ORIENTATION
}
