/**
 * D* Lite, which repairs its last search when the map changes, and the record of one such search.
 */
@NullMarked
package org.sightline.algorithm.search.incremental;

import org.jspecify.annotations.NullMarked;
