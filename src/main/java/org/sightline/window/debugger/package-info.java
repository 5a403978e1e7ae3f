/** The timeline, and the controls that move along it. Internal: it may change in any release. */
@NullMarked
package org.sightline.window.debugger;

import org.jspecify.annotations.NullMarked;
