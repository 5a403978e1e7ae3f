/** Runs state machines and behaviour trees. */
@NullMarked
package org.sightline.simulation.behaviour.decision;

import org.jspecify.annotations.NullMarked;
