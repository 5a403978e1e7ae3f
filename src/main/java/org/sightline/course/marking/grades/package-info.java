/** The file that takes a class's marks back to Moodle, Canvas or Blackboard. */
@NullMarked
package org.sightline.course.marking.grades;

import org.jspecify.annotations.NullMarked;
