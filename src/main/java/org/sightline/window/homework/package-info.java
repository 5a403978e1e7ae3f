/** Writing an assignment, publishing it and marking it, in the window. */
@NullMarked
package org.sightline.window.homework;

import org.jspecify.annotations.NullMarked;
