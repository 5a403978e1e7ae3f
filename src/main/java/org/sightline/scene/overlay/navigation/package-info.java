/** What the ways of planning off the grid, flow fields, doors and D* Lite show. */
@NullMarked
package org.sightline.scene.overlay.navigation;

import org.jspecify.annotations.NullMarked;
