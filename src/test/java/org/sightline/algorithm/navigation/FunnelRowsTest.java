package org.sightline.algorithm.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.session.panes.Pseudocode;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.trace.Listing;

class FunnelRowsTest {
  private final Debuggee run = Topics.ALL.debug(Bundled.lesson("funnel"));
  private final Listing code = Funnel.PORTAL.listing();

  /** The last row was number 6 before the restart had a row, and links from then still say so. */
  private final Breakpoints stored =
      Breakpoints.NONE.toggled(new Breakpoints.Row("funnel", 6, "go straight to the goal"));

  private Moment nextStop(Breakpoints stops) {
    LanePosition stop = stops.next(run, run.at(Position.START, null), true).orElseThrow();
    return run.at(stop.position(), stop.lane());
  }

  @Test
  void aStoredBreakpointFollowsItsRowToANewNumber() {
    Moment stop = nextStop(stored);
    assertThat(stop.narration()).startsWith("The goal is inside the funnel");
    List<Pseudocode.Row> marked =
        Pseudocode.of(stop, stored).rows().stream().filter(Pseudocode.Row::breaks).toList();
    assertThat(marked).extracting(Pseudocode.Row::code).containsExactly("go straight to the goal");
    assertThat(stored.toggled(marked.get(0).stop())).isEqualTo(Breakpoints.NONE);
  }

  @Test
  void rowsWithTheSameTextKeepTheirOwnBreakpoints() {
    Listing source = Listing.ofSource("a.py", List.of("pass", "pass"));
    Breakpoints first = Breakpoints.NONE.toggled(new Breakpoints.Row(source, 0));
    assertThat(first.rows())
        .contains(first.rowOf(source, 0))
        .doesNotContain(first.rowOf(source, 1));
  }

  @Test
  void aBreakpointOnTheRestartStopsAtTheHeadOfTheLoop() {
    assertThat(code.rows().get(6)).contains("restart");
    assertThat(code.stopAt(6)).isEqualTo(Funnel.PORTAL.row());
  }
}
