/**
 * Finds how a learner's own function is called, what its answer means and which rules it follows,
 * by trying it on tiny maps.
 */
@NullMarked
package org.sightline.course.check.shape;

import org.jspecify.annotations.NullMarked;
