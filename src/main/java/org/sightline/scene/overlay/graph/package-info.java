/** What a drawn graph shows, and the tree of a search. */
@NullMarked
package org.sightline.scene.overlay.graph;

import org.jspecify.annotations.NullMarked;
