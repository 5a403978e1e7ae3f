/** Runs state machines and behaviour trees. */
@NullMarked
package org.sightline.behaviour.decision;

import org.jspecify.annotations.NullMarked;
