package org.sightline.course.marking.grades;

import org.sightline.course.marking.upload.Owner;

/** One student's points, and a line of text on how they are made up. */
public record Grade(Owner student, double points, String comment) {}
