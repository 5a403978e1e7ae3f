/**
 * Requests for a search, the running of them, and their results. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.algorithm.search.query;

import org.jspecify.annotations.NullMarked;
