package org.sightline.course.check;

import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.format.Wording;
import org.sightline.world.setting.Settings;

/**
 * The smallest map found for one kind of fault, as a scenario whose bookmarks go to where it went
 * wrong.
 */
public interface Failure {
  /** Begins the title of its scenario. */
  String TITLE = "A smallest map that fails";

  Judgement.Flaw flaw();

  /** On how many maps it failed in this way. */
  long times();

  String sentence();

  Tiles tiles();

  Scenario scenario();

  /** Its last step, with no need to run the code again. */
  Moment end();

  /** As in "not-shortest, on 12 maps". */
  default String heading() {
    return Settings.spelling(flaw()) + ", on " + Wording.count(times(), "map");
  }

  /** Its kind, in words for a student. */
  default String fault() {
    return StringUtils.capitalize(Settings.spelling(flaw()).replace('-', ' '));
  }
}
