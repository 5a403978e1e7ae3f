/** A student's own code in the window. Internal: it may change in any release. */
@NullMarked
package org.sightline.window.code;

import org.jspecify.annotations.NullMarked;
