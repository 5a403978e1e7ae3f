/**
 * Reads and writes files: scenarios, imported maps and problem sets. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.format;

import org.jspecify.annotations.NullMarked;
