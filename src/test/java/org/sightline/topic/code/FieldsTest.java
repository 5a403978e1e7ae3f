package org.sightline.topic.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.process.CompiledCode;
import org.sightline.scene.Mark;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;

class FieldsTest {
  private static final Scenario MAP = StudentTanks.withBehaviour(Scenario.DEFAULTS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.py | turns, last = 0, None¶def think(tank):¶    global turns, last¶    turns, last = turns + 1, tank.position.moved(0, 10)
          A.java | import org.sightline.api.*; public class A implements TankBehaviour { int turns; Point last; public void think(Tank tank) { turns++; last = tank.position().moved(0, 10); } }
          """)
  void aBehavioursFieldsAreListedAndMarkedInAnyFrame(String name, String text)
      throws DoesNotCompile {
    try (CompiledCode code = Submissions.compiled(new Source(name, text.replace('¶', '\n')))) {
      Debuggee run = Topics.ALL.debug(MAP, code);
      for (int frame : new int[] {7, 2}) {
        Fields fields = Fields.in(run.at(Position.endOf(frame), "mine")).orElseThrow();
        assertThat(fields.rows())
            .extracting(row -> row.name() + " = " + row.value())
            .containsExactly("turns = " + frame, "last = Point(x=26, y=16)");
        Sketch sketch = new Sketch(MAP, new Viewport(MAP.bounds(), 2), Set.of());
        fields.sketch(sketch);
        assertThat(sketch.marks())
            .filteredOn(Mark.Caption.class::isInstance)
            .extracting(mark -> ((Mark.Caption) mark).text())
            .containsExactly("last");
      }
    }
  }
}
