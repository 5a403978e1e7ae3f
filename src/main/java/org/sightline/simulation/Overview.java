package org.sightline.simulation;

import java.util.List;

/**
 * A timeline as far as it has been run.
 *
 * @param ended whether there is nothing after {@code lastFrame}
 * @param endless whether some tank will never come to rest
 */
public record Overview(int lastFrame, boolean ended, boolean endless, List<Lane> lanes) {
  public static final Overview EMPTY = new Overview(0, false, false, List.of());

  /**
   * Returns the end of the run, even if that is still to be worked out. An endless run ends at the
   * last frame that has been run.
   */
  public Position end() {
    return Position.endOf(endless ? lastFrame : Timeline.MOST_FRAMES);
  }
}
