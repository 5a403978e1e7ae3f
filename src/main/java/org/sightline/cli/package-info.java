/** The commands that work without a window. Internal: it may change in any release. */
@NullMarked
package org.sightline.cli;

import org.jspecify.annotations.NullMarked;
