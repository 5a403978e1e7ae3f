/**
 * Keeps a student's code from the marker's machine: by rewriting Java's classes, and by Linux's
 * kernel. Python's own layer is {@code sightline_confine.py}.
 */
@NullMarked
package org.sightline.course.process.confine;

import org.jspecify.annotations.NullMarked;
