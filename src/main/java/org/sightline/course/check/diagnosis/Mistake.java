package org.sightline.course.check.diagnosis;

import org.sightline.course.check.Suspicion.Cause;

/**
 * One way in which a {@link Hypothesis} differs from a correct search.
 *
 * @param clause the words for the mistake that follow "as if"
 */
record Mistake(Cause cause, String clause) {}
