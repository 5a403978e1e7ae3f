/** {@code bug2}: follow each outline back to the line to the target. */
@NullMarked
package org.sightline.simulation.behaviour.bug2;

import org.jspecify.annotations.NullMarked;
