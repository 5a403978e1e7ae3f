/**
 * Grid searches, one file each, and the data that they work on. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.algorithm.search.query;

import org.jspecify.annotations.NullMarked;
