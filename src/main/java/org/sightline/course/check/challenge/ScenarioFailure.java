package org.sightline.course.check.challenge;

import java.util.List;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.course.check.Failure;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/**
 * A teacher's scenario on which a behaviour failed.
 *
 * @param marks the first is where the run went wrong, and the last is where the run ended
 * @param replay gives the same run again without the code
 */
record ScenarioFailure(
    ChallengeScenario test,
    Judgement.Flaw flaw,
    String what,
    List<Bookmark> marks,
    StudentBehaviour replay)
    implements Failure {
  @Override
  public long times() {
    return 1;
  }

  @Override
  public String sentence() {
    return "On " + test.file() + ": " + what;
  }

  @Override
  public Tiles tiles() {
    return test.scenario().tiles();
  }

  @Override
  public Scenario scenario() {
    return test.scenario()
        .withBookmarks(marks)
        .withTitle("A scenario that fails: " + test.file())
        .withNotes(
            "Each `my-code` tank runs whichever behaviour you pick under"
                + " [Code](sightline:tab/code). It must "
                + test.goal().words()
                + " by frame "
                + test.frames()
                + ".");
  }

  @Override
  public Moment end() {
    Bookmark last = marks.get(marks.size() - 1);
    return Topics.ALL.debug(scenario(), replay).at(Position.endOf(last.frame()), last.lane());
  }
}
