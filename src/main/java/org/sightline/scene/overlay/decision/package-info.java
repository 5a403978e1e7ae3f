/** The diagrams of state machines and behaviour trees, and what they mean on the map. */
@NullMarked
package org.sightline.scene.overlay.decision;

import org.jspecify.annotations.NullMarked;
