package org.sightline.course.check.diagnosis;

import org.sightline.course.check.Suspicion.Cause;

/**
 * One way in which a {@link Hypothesis} differs from a correct search.
 *
 * @param clause says so, after "as if"
 */
record Mistake(Cause cause, String clause) {}
