/** The manual, which is the pages of docs/ as the build packed them. */
@NullMarked
package org.sightline.course.manual;

import org.jspecify.annotations.NullMarked;
