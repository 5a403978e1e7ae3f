/** Points, segments and headings, in pixels with y down. Internal: it may change in any release. */
@NullMarked
package org.sightline.geometry;

import org.jspecify.annotations.NullMarked;
