/** Runs a behaviour that a student has written, and replays what it did. */
@NullMarked
package org.sightline.simulation.behaviour.own;

import org.jspecify.annotations.NullMarked;
