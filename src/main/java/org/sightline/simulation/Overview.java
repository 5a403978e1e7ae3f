package org.sightline.simulation;

import java.util.Comparator;
import java.util.List;
import org.sightline.algorithm.finding.Finding;
import org.sightline.world.Limits;

/**
 * A timeline as far as it has been run.
 *
 * @param firstFrame 0, unless a game has numbered the frames
 * @param ended whether there is nothing after {@code lastFrame}
 * @param endless whether some tank will never come to rest
 */
public record Overview(
    int firstFrame, int lastFrame, boolean ended, boolean endless, List<Lane> lanes) {
  public static final Overview EMPTY = new Overview(0, 0, false, false, List.of());

  /**
   * Returns the end of the run, even if that is still to be worked out. An endless run ends at the
   * last frame that has been run.
   */
  public Position end() {
    return Position.endOf(endless ? lastFrame : Limits.LAST_FRAME);
  }

  /** Returns the findings that are known, in the order in which they begin. */
  public List<Finding> findings() {
    return lanes.stream()
        .flatMap(lane -> lane.findings().stream())
        .sorted(Comparator.comparingInt(Finding::from))
        .toList();
  }

  public Overview with(FindingsSoFar findings) {
    return new Overview(
        firstFrame,
        lastFrame,
        ended,
        endless,
        lanes.stream().map(lane -> lane.with(findings.of(lane.tank()))).toList());
  }

  /** Returns the index of the lane with this name, or -1. */
  public int indexOf(String lane) {
    return lanes.stream().map(Lane::tank).toList().indexOf(lane);
  }
}
