/** State machines and behaviour trees as a scenario holds them. */
@NullMarked
package org.sightline.world.decision;

import org.jspecify.annotations.NullMarked;
