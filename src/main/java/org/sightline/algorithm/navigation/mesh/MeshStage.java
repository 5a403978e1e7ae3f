package org.sightline.algorithm.navigation.mesh;

import org.sightline.world.work.Progress;

/** The stages of building a mesh, each with its stretch of the progress bar, in thousandths. */
public enum MeshStage {
  OUTLINES(0, 200),
  POINTS(200, 500),
  SIDES(500, 650),
  MERGING(650, 1000);

  private static final int WHOLE = 1000;

  private final int from;
  private final int to;

  MeshStage(int from, int to) {
    this.from = from;
    this.to = to;
  }

  /** Reports that so many parts of this stage are done, and stops if the build is cancelled. */
  public void reached(int done, int parts) {
    double share = Math.min(1, (double) done / Math.max(1, parts));
    Progress.reached("Building the mesh", from + (int) ((to - from) * share), WHOLE);
  }
}
