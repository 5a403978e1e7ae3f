/** Writes the live page, alone or as a site of many. */
@NullMarked
package org.sightline.export.site;

import org.jspecify.annotations.NullMarked;
