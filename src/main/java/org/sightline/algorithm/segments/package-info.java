/**
 * The three tests of whether two segments meet, one file each. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.algorithm.segments;

import org.jspecify.annotations.NullMarked;
