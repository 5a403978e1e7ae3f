/** The entry point of the jar. Internal: it may change in any release. */
@NullMarked
package org.sightline;

import org.jspecify.annotations.NullMarked;
