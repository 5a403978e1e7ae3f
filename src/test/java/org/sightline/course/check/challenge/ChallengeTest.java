package org.sightline.course.check.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sightline.Played;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Language;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Starters;
import org.sightline.course.check.Submissions;
import org.sightline.course.process.CompiledCode;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.format.BadInput;

class ChallengeTest {
  private static Report check(Source source, Challenge challenge) throws BadInput {
    return CompiledCode.check(source, Submissions.PYTHON, Checker.USUAL_SEED, challenge);
  }

  @Test
  void everyMapIsValidAndHasAWayButNoStraightOne() {
    for (Challenge challenge : Challenge.values()) {
      assertThat(challenge.maps(2)).contains(challenge.map(2, 7)).isNotEqualTo(challenge.maps(3));
      for (Scenario map : challenge.maps(2)) {
        Function<Behaviour, Status> end =
            behaviour ->
                Played.of(map.with(map.tanks().get(0).withBehaviour(behaviour)), 3000)
                    .last()
                    .tanks()
                    .get(0)
                    .status();
        assertThat(end.apply(Circumnavigate.DEFAULTS)).isEqualTo(Status.ARRIVED);
        assertThat(end.apply(Direct.DEFAULTS)).isEqualTo(Status.STUCK);
      }
    }
  }

  @Test
  void theRepairedCircumnavigationWrittenThroughTheApiGoesAnywhere() throws Exception {
    assertThat(check(Behaviours.named("circumnavigate.py"), Challenge.GO_ANYWHERE).summary())
        .isEqualTo("Correct on all 40 maps.");
  }

  @Test
  void aFollowerFollows() throws Exception {
    assertThat(check(Behaviours.named("follower.py"), Challenge.FOLLOW_PATH).isFaultless())
        .isTrue();
  }

  @Test
  void theStartersFailureIsShrunkToOneBendAndOpensWhereItStops() throws Exception {
    Report report =
        check(new Source("MyTank.java", Starters.of(Language.JAVA, true)), Challenge.FOLLOW_PATH);
    assertThat(report.failed()).isEqualTo(40);
    Failure failure = report.failures().get(0);
    assertThat(failure.flaw()).isEqualTo(Judgement.Flaw.DOES_NOT_ARRIVE);
    assertThat(failure.scenario().paths().get(0).tiles()).hasSize(3);
    // The wall is 6 px from its body, which at 45° is 8.5 px: its third move of 4 px is its last.
    assertThat(failure.scenario().bookmarks().get(0).frame()).isEqualTo(4);
    assertThat(failure.end().narration()).contains("It stays where it is");
  }

  @Test
  void aCrashIsShrunkToAnEmptyMapAndAPathfinderIsNoBehaviour() throws Exception {
    Failure failure =
        check(Behaviours.inPython("1 / (3 - tank.frame)"), Challenge.GO_ROUND).failures().get(0);
    assertThat(failure.sentence())
        .isEqualTo(
            "On an empty map: in frame 3, at line 3, your code raised ZeroDivisionError (division"
                + " by zero).");
    Report report = check(new Source("a.py", Starters.of(Language.PYTHON)), Challenge.GO_ROUND);
    assertThat(report.verdict()).isEqualTo(Report.Verdict.DOES_NOT_COMPILE);
    assertThat(report.summary()).isEqualTo("It gives no behaviour.");
  }

  @Test
  void aBehaviourThatCannotBeMadeIsNoBehaviourWhateverItsName() throws Exception {
    String text =
        "import org.sightline.api.*; class Scout implements TankBehaviour {"
            + " Scout(int speed) {} public void think(Tank tank) {} }";
    Report report = check(new Source("Scout.java", text), Challenge.GO_ROUND);
    assertThat(report.complaints())
        .singleElement()
        .hasToString("Scout needs a constructor that takes nothing.");
    assertThat(report.summary()).isEqualTo("It gives no behaviour.");
  }
}
