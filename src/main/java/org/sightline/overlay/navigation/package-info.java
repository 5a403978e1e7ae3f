/** What the ways of planning off the grid, flow fields, doors and D* Lite show. */
@NullMarked
package org.sightline.overlay.navigation;

import org.jspecify.annotations.NullMarked;
