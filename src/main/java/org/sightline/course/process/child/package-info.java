/** What runs in the child JVM beside a student's code. Internal: it may change in any release. */
@NullMarked
package org.sightline.course.process.child;

import org.jspecify.annotations.NullMarked;
