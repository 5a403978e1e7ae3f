package org.sightline.behaviour.decision;

import java.util.function.Supplier;
import org.sightline.trace.Narration;

/**
 * What came of a test.
 *
 * @param reason a clause with the real numbers, whose words are made only if it is shown
 */
public record Finding(boolean holds, Object reason) {
  public static Finding of(boolean holds, Supplier<String> reason) {
    return new Finding(holds, Narration.lazily(reason));
  }
}
