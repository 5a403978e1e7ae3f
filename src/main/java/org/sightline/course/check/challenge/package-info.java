/** Tests a student's behaviour on seeded maps, and shrinks what it fails on. */
@NullMarked
package org.sightline.course.check.challenge;

import org.jspecify.annotations.NullMarked;
