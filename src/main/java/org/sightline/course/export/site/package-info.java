/** Writes the live page, alone or as a site of many. */
@NullMarked
package org.sightline.course.export.site;

import org.jspecify.annotations.NullMarked;
