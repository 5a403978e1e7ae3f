/** The bundled course, and folders of lessons. */
@NullMarked
package org.sightline.course.lesson;

import org.jspecify.annotations.NullMarked;
