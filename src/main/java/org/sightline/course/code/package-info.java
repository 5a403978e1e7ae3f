/**
 * Runs and tests a student's code from a session. This is the part of the code topic that needs the
 * checker. A front end supplies a {@link CodeHost}, drives a {@link CodeRunner} and draws a {@link
 * CodeTab}.
 */
@NullMarked
package org.sightline.course.code;

import org.jspecify.annotations.NullMarked;
