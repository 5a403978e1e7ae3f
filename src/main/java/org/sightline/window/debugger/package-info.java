/**
 * The place on the timeline, and the controls that move it. Internal: it may change in any release.
 */
@NullMarked
package org.sightline.window.debugger;

import org.jspecify.annotations.NullMarked;
