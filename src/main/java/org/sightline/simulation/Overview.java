package org.sightline.simulation;

import java.util.List;

/**
 * A timeline as far as it has been run.
 *
 * @param ended whether there is nothing after {@code lastFrame}
 */
public record Overview(int lastFrame, boolean ended, List<Lane> lanes) {
  public static final Overview EMPTY = new Overview(0, false, List.of());
}
