package org.sightline.session.panes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Submissions;
import org.sightline.course.process.CompiledCode;
import org.sightline.scene.Mark;
import org.sightline.session.SessionFixture;
import org.sightline.simulation.Position;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.behaviour.Pathfind;

class CountedGoalTest extends SessionFixture {
  @Test
  void aComparisonSaysThatTheCountOfOwnCodeLeavesOutTheGoal() throws DoesNotCompile {
    Pathfind own = Pathfind.DEFAULTS.withMyCode(CodeUse.NEW_OBJECT);
    Scenario corridor = Maps.chase(Maps.empty(5, 1), Maps.centre(0, 0), Maps.centre(4, 0), own);
    Tank builtIn = corridor.tanks().get(0).withId("astar").withBehaviour(Pathfind.DEFAULTS);
    try (CompiledCode code = Submissions.compiled(Submissions.correct("LazyDeletion"))) {
      load(corridor.with(builtIn).withCompare(true));
      debugger.use(code);
      debugger.go(Position.endOf(1));
      List<Mark> marks = settle();
      assertThat(panel("compare").table())
          .map(row -> row.get(3))
          .containsExactly("expanded", "4 + goal", "5");
      assertThat(marks)
          .anyMatch(
              mark -> mark instanceof Mark.Caption tag && tag.text().endsWith("4 + goal expanded"));
    }
  }
}
