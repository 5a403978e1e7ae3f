/** The map on the page, with the tools above it and the timeline below. */
@NullMarked
package org.sightline.page.map;

import org.jspecify.annotations.NullMarked;
