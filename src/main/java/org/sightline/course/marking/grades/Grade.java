package org.sightline.course.marking.grades;

import org.sightline.course.marking.upload.Owner;

/** One student's points, and a line of text that gives the points of each task. */
public record Grade(Owner student, double points, String comment) {}
