/** The zoomable map and its legend. Internal: it may change in any release. */
@NullMarked
package org.sightline.window.canvas;

import org.jspecify.annotations.NullMarked;
