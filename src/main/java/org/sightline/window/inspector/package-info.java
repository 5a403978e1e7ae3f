/**
 * The panes beside the map: pseudocode, open list and a cell's history. Internal: it may change in
 * any release.
 */
@NullMarked
package org.sightline.window.inspector;

import org.jspecify.annotations.NullMarked;
