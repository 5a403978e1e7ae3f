/** The lessons that come with the program. Internal: it may change in any release. */
@NullMarked
package org.sightline.lesson;

import org.jspecify.annotations.NullMarked;
