package org.sightline.course.check;

import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.setting.Settings;

/**
 * The smallest map found for one kind of fault, as a scenario whose bookmarks go to where it went
 * wrong.
 */
public interface Failure {
  /** The first words of the title of a failure's scenario. */
  String TITLE = "A smallest map that fails";

  Judgement.Flaw flaw();

  /** The number of maps on which the code failed in this way. */
  long times();

  String sentence();

  Tiles tiles();

  Scenario scenario();

  /** Returns the last step of the failed run, without running the code again. */
  Moment end();

  /** Names the fault and counts its maps, as in "not-shortest, on 12 maps". */
  default String heading() {
    return Settings.spelling(flaw()) + ", on " + Wording.count(times(), "map");
  }

  /** Names the fault for a student, as in "Not shortest". */
  default String fault() {
    return StringUtils.capitalize(Settings.spelling(flaw()).replace('-', ' '));
  }
}
