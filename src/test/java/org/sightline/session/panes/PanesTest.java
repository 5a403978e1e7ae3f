package org.sightline.session.panes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.session.SessionFixture;
import org.sightline.topic.Topics;

class PanesTest extends SessionFixture {

  @Test
  void theFirstLessonHasOnlyThePlainTabs() {
    load(Bundled.lesson("first-search"));
    assertThat(tabIds()).containsExactly("notes", "open-list", "cell", "properties", "race");
    assertThat(chosenTab()).isEqualTo("notes");
  }

  @Test
  void aTabComesToTheFrontWhenItHasSomethingNewToSay() {
    load(CORRIDOR);
    assertThat(chosenTab()).isEqualTo("open-list");
    sweep(cell(4, 4));
    assertThat(chosenTab()).isEqualTo("cell");
    sweep(cell(1, 2));
    assertThat(chosenTab()).isEqualTo("properties");
    session.suggestions().accept("compare-searches");
    assertThat(chosenTab()).isEqualTo("compare");
    pick("Lab");
    assertThat(tabIds()).containsExactly("notes", "lab");
    assertThat(chosenTab()).isEqualTo("lab");
  }

  @Test
  void theRaceIsScoredOnlyWhileItsTabIsInFront() {
    load(CORRIDOR);
    assertThat(panel("race").table()).isEmpty();
    session.sideTabs().choose("race");
    settle();
    assertThat(panel("race").table())
        .map(row -> row.get(0))
        .containsExactly("tank", "t1", "tank", "t1");
  }

  @Test
  void aCaveatComesBeforeTheRunAndTheMissAfterIt() {
    load(Bundled.lesson("misleading-heuristic"));
    assertThat(Topics.ALL.caveat(moment()))
        .startsWith("Greedy looks only at h")
        .doesNotContain("Here");
    debugger.go(debugger.overview().get().end());
    assertThat(Topics.ALL.caveat(moment())).contains("% more than the cheapest");
  }
}
