package org.sightline.course.check.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.check.challenge.ChallengeScenario.Goal.ARRIVE;
import static org.sightline.course.check.challenge.ChallengeScenario.Goal.WIN;
import static org.sightline.course.check.challenge.Corridors.STRAIGHT;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Terms;
import org.sightline.geometry.Point;
import org.sightline.topic.code.StudentTanks;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

class OwnChallengeTest {
  private static Report check(Source source, ChallengeScenario... scenarios) throws Exception {
    try (CompiledCode code = new CompiledCode(source, Submissions.PYTHON, Terms.ofMarker())) {
      return code.check(new OwnChallenge(List.of(scenarios)), 1, share -> {});
    }
  }

  private static ChallengeScenario arrive(Scenario scenario, int frames) {
    return new ChallengeScenario("a.json", scenario, ARRIVE, frames);
  }

  private static ChallengeScenario win(Scenario scenario, int frames) {
    return new ChallengeScenario("game.json", scenario, WIN, frames);
  }

  private static List<Integer> framesOf(Failure failure) {
    return failure.scenario().bookmarks().stream().map(Bookmark::frame).toList();
  }

  @Test
  void theLastFrameOfTheLimitCounts() throws Exception {
    Report report =
        check(
            Behaviours.inPython(STRAIGHT),
            arrive(Corridors.open(), 130),
            arrive(Corridors.open(), 129),
            win(Corridors.game(), 34),
            win(Corridors.game(), 33));
    assertThat(report.solved()).isEqualTo(2);
    assertThat(report.failures())
        .extracting(Failure::sentence)
        .containsExactly(
            "On a.json: the time runs out in frame 129. The tank mine is then 30 px from its"
                + " target.",
            "On game.json: the time runs out in frame 33. The tank mine is then 30 px from its"
                + " target.");
    assertThat(report.failures())
        .extracting(Failure::flaw)
        .containsExactly(Flaw.DOES_NOT_ARRIVE, Flaw.DOES_NOT_WIN);
  }

  @Test
  void aTankThatIsStoppedOpensWhereItStopped() throws Exception {
    Failure failure =
        check(Behaviours.inPython(STRAIGHT), arrive(Corridors.walled(), 400)).failures().get(0);
    assertThat(framesOf(failure)).containsExactly(67, 400);
    assertThat(failure.sentence()).endsWith("It has stood still since frame 67.");
  }

  @Test
  void aTankMayWaitForAsLongAsTheLimitAllows() throws Exception {
    Source patient = Behaviours.inPython("if tank.frame > 1000: " + STRAIGHT);
    assertThat(check(patient, arrive(Corridors.open(), 1130)).summary())
        .isEqualTo("Correct on the only map.");
  }

  @Test
  void aLostGameOpensAtTheEscape() throws Exception {
    Failure failure = check(Behaviours.inJava(), win(Corridors.game(), 600)).failures().get(0);
    assertThat(framesOf(failure)).containsExactly(48);
    assertThat(failure.sentence()).contains("the game ends in frame 48, as p1 reached the exit");
    assertThat(failure.end().narration()).isEqualTo("The tanks lost: p1 reached the exit.");
  }

  @Test
  void everyTankOfTheStudentsMustArrive() throws Exception {
    Scenario one = Corridors.open();
    Tank far = one.tanks().get(0).withId("far").withSpeed(1.0);
    Scenario two = one.with(far);
    Report report = check(Behaviours.inPython(STRAIGHT), arrive(two, 260), arrive(two, 259));
    assertThat(report.solved()).isEqualTo(1);
    assertThat(report.failures().get(0).scenario().bookmarks().get(0).lane()).isEqualTo("far");
  }

  @Test
  void aCrashFailsOneScenarioAndEndlessCodeStopsTheTest() throws Exception {
    ChallengeScenario[] both = {arrive(Corridors.open(), 200), win(Corridors.game(), 200)};
    Report crashed = check(Behaviours.inPython("1 / (50 - tank.frame)", STRAIGHT), both);
    assertThat(crashed.solved()).isEqualTo(1);
    assertThat(crashed.failures().get(0).flaw()).isEqualTo(Flaw.CRASH);
    assertThat(framesOf(crashed.failures().get(0))).containsExactly(50);
    assertThat(check(Behaviours.inPython("while True: pass"), both).summary())
        .isEqualTo("Wrong on 1 map. Testing stopped early, after 1 of 2.");
  }

  @Test
  void unsuitableScenariosAreRefused() throws Exception {
    Scenario open = Corridors.open();
    assertThat(arrive(open, 9).objection()).isEmpty();
    assertThat(win(open, 9).objection()).hasValue("it has no game to win; give a player an exit");
    assertThat(arrive(open.withPlayers(List.of()), 9).objection().orElseThrow())
        .contains("nowhere to arrive");
    assertThat(arrive(Bundled.lesson("first-search"), 9).objection().orElseThrow())
        .contains("give a tank the behaviour my-code");
    assertThat(arrive(Bundled.lesson("romania-a-star"), 9).objection().orElseThrow())
        .contains("this is a graph");
    assertThat(arrive(StudentTanks.withPathfinder(open), 9).objection().orElseThrow())
        .contains("a student's pathfinder");
  }

  @Test
  void aGameThatWinsItselfIsRefused() throws Exception {
    Scenario game = Corridors.game();
    assertThat(win(game, 600).objectionToEase()).isEmpty();
    // The player walks into a tank at x = 250: 105 − 28 px at 3 px a frame.
    Scenario blocked = game.with(game.tanks().get(0).withAt(new Point(250, 48)));
    assertThat(win(blocked, 600).objectionToEase())
        .hasValue("code that does nothing meets its goal, in frame 26");
  }
}
