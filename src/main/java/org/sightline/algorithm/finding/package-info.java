/** Finds what went wrong in an agent's movement. Each kind of finding is one file. */
@NullMarked
package org.sightline.algorithm.finding;

import org.jspecify.annotations.NullMarked;
