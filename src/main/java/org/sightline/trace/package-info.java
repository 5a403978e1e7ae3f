/**
 * Pseudocode lines, and the record of which ones ran with what numbers. Internal: it may change in
 * any release.
 */
@NullMarked
package org.sightline.trace;

import org.jspecify.annotations.NullMarked;
