package org.sightline.session.panes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.session.SessionFixture;
import org.sightline.session.panes.SideTabs.Kind;
import org.sightline.simulation.Scoreboard;

class PanesTest extends SessionFixture {
  private SideTabs.Row tabs() {
    return session.sideTabs().row().get();
  }

  @Test
  void theFirstLessonHasOnlyThePlainTabs() {
    load(Bundled.lesson("first-search"));
    assertThat(tabs())
        .isEqualTo(
            new SideTabs.Row(
                List.of(Kind.NOTES, Kind.OPEN_LIST, Kind.CELL, Kind.PROPERTIES, Kind.RACE),
                Kind.NOTES));
  }

  @Test
  void aTabComesToTheFrontWhenItHasSomethingNewToSay() {
    load(CORRIDOR);
    assertThat(tabs().chosen()).isEqualTo(Kind.OPEN_LIST);
    sweep(cell(4, 4));
    assertThat(tabs().chosen()).isEqualTo(Kind.CELL);
    sweep(cell(1, 2));
    assertThat(tabs().chosen()).isEqualTo(Kind.PROPERTIES);
    session.suggestions().accept(Suggestions.Kind.COMPARE_SEARCHES);
    assertThat(tabs().chosen()).isEqualTo(Kind.COMPARE);
    pick("Lab");
    assertThat(tabs()).isEqualTo(new SideTabs.Row(List.of(Kind.NOTES, Kind.LAB), Kind.LAB));
  }

  @Test
  void theRaceIsScoredOnlyWhileItsTabIsInFront() {
    load(CORRIDOR);
    assertThat(session.race().rows().get()).isEmpty();
    session.sideTabs().choose(Kind.RACE);
    settle();
    assertThat(session.race().rows().get()).extracting(Scoreboard.Row::tank).containsExactly("t1");
  }

  @Test
  void aCaveatComesBeforeTheRunAndTheMissAfterIt() {
    load(Bundled.lesson("misleading-heuristic"));
    assertThat(Caveat.of(moment())).startsWith("Greedy looks only at h").doesNotContain("Here");
    debugger.go(debugger.overview().get().end());
    assertThat(Caveat.of(moment())).contains("% more than the cheapest");
  }
}
