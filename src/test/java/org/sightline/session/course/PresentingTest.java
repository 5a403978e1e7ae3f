package org.sightline.session.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.session.SessionFixture;
import org.sightline.session.block.Block;
import org.sightline.session.view.MapPicture;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Bookmark;
import org.sightline.world.Bookmark.Pane;
import org.sightline.world.Question;
import org.sightline.world.Scenario;

class PresentingTest extends SessionFixture {
  private static final Question WHO =
      Question.DEFAULTS
          .withText("Will it arrive?")
          .withChoices(List.of("Yes", "No"))
          .withWhy("Nothing is in its way.");
  private static final Scenario LECTURE =
      CORRIDOR
          .withTitle("A corridor")
          .withNotes("Ask about walls.")
          .withBookmarks(
              List.of(
                  at(1, "It plans.").withPanes(List.of(Pane.PSEUDOCODE)).withTab("open-list"),
                  at(31, "It drives.").withQuestion(WHO),
                  at(80, "It is nearly there.").withPanes(List.of(Pane.LANES))));

  private final Tour tour = session.tour();
  private final ShownPanes panes = session.panes();

  private static Bookmark at(int frame, String caption) {
    return Bookmark.DEFAULTS.withFrame(frame).withCaption(caption);
  }

  private void pageDown() {
    tour.next((way, opened) -> {});
    settle();
  }

  private List<Pane> shown() {
    settle();
    return Stream.of(Pane.values()).filter(panes::shows).toList();
  }

  @Test
  void pageDownPlaysEveryFrameToTheNextBookmarkAndThenAsks() {
    load(LECTURE);
    pageDown();
    assertThat(playback.isPaused()).as("no frame lies before the first").isTrue();
    List<Integer> frames = new ArrayList<>();
    debugger.shown().map(Moment::frame).listen((before, now) -> frames.add(now));
    pageDown();
    assertThat(tour.caption("Page Down", true)).startsWith("Playing to bookmark 2");
    waitUntil(playback::isPaused);
    assertThat(frames).containsExactlyElementsOf(IntStream.rangeClosed(2, 31).boxed().toList());
    assertThat(session.quiz().prompt().get()).isEqualTo("Will it arrive?");
  }

  @Test
  void aSecondPressJumpsAndAPauseStays() {
    load(LECTURE);
    pageDown();
    pageDown();
    waitUntil(() -> debugger.moment().frame() == 10);
    playback.toggle(true);
    assertThat(moment().frame()).isEqualTo(10);
    assertThat(tour.index().get()).isZero();
    pageDown();
    pageDown();
    assertThat(moment().frame()).isEqualTo(31);
    assertThat(playback.isPaused()).isTrue();
  }

  @Test
  void aLongWayTakesNoMoreThanEightSeconds() {
    load(Bundled.lesson("spiral"));
    tour.go(2);
    settle();
    pageDown();
    int[] pictures = {0};
    waitUntil(() -> ++pictures[0] > 0 && playback.isPaused());
    assertThat(moment().frame()).isEqualTo(1009);
    assertThat(pictures[0] / 60.0).isBetween(7.9, 8.1);
  }

  @Test
  void whatAnAnswerJumpedOverIsPlayedFromItsQuestion() {
    load(Bundled.lesson("last-seen"));
    tour.go(0);
    settle();
    pageDown();
    assertThat(moment().frame()).isEqualTo(48);
    pageDown();
    assertThat(moment().frame()).isEqualTo(20);
    waitUntil(playback::isPaused);
    assertThat(tour.caption("", true)).startsWith("As the guard turns");
  }

  @Test
  void eachBookmarkChoosesItsPanesAndItsTab() {
    load(LECTURE);
    panes.presenting().set(true);
    assertThat(shown()).containsExactly(Pane.DIAGRAM);
    assertThat(panes.showsTab()).as("the notes are not for the class").isFalse();
    pageDown();
    assertThat(shown()).containsExactly(Pane.PSEUDOCODE);
    assertThat(panes.showsTab()).isTrue();
    assertThat(chosenTab()).isEqualTo("open-list");
    tour.go(2);
    assertThat(shown()).containsExactly(Pane.LANES);
    assertThat(panes.showsTab()).isFalse();
    stepInto(1);
    assertThat(shown()).as("a step by hand needs its words").contains(Pane.NARRATION);
    panes.presenting().set(false);
    assertThat(shown()).containsExactly(Pane.values());
  }

  @Test
  void neitherTheListNorALaneTellsWhatComesAfterAQuestion() {
    load(LECTURE);
    pageDown();
    assertThat(tour.contents())
        .containsExactly("1.  It plans.", "2.  It drives.", "3.  (after the question)");
    Lane lane = debugger.overview().get().lanes().get(0);
    assertThat(lane.events()).extracting(Event::type).contains(EventType.ARRIVED);
    assertThat(lane.knownAt(tour.horizon()).events())
        .extracting(Event::type)
        .containsExactly(EventType.PLANNED);
    tour.go(1);
    settle();
    pageDown();
    assertThat(tour.contents()).last().isEqualTo("3.  It is nearly there.");
    assertThat(lane.knownAt(tour.horizon())).isEqualTo(lane);
  }

  @Test
  void thePresenterHasTheAnswerAndTheNextCaption() {
    load(LECTURE);
    tour.go(1);
    settle();
    assertThat(session.presenterNotes().blocks(false))
        .noneMatch(block -> block.toString().contains("The answer"));
    assertThat(session.presenterNotes().blocks(true))
        .filteredOn(Block.Text.class::isInstance)
        .extracting(block -> ((Block.Text) block).text())
        .containsExactly(
            "A corridor",
            "Bookmark 2 of 3: It drives.",
            "The answer: Yes\nNothing is in its way.",
            "Next: It is nearly there.");
  }

  @Test
  void aDiagramThatIsLeftOutGivesItsRoomToTheMap() {
    load(
        Bundled.lesson("guard-as-a-tree")
            .withBookmarks(List.of(at(1, "Watch.").withPanes(List.of()))));
    pageDown();
    assertThat(session.picture().draw(800, 480)).hasSize(2);
    panes.presenting().set(true);
    assertThat(session.picture().draw(800, 480))
        .extracting(MapPicture.Pane::box)
        .containsExactly(CANVAS);
  }

  @Test
  void aScenarioWithNoBookmarksPresentsTheTabThatIsOpen() {
    load(CORRIDOR);
    session.sideTabs().choose("race");
    panes.presenting().set(true);
    assertThat(panes.showsTab()).isTrue();
    assertThat(shown()).containsExactly(Pane.NARRATION, Pane.DIAGRAM);
  }

  @Test
  void aBookmarkBeyondAShortenedRunKeepsItsCaption() {
    load(CORRIDOR.withBookmarks(List.of(at(5000, "Much later."))));
    pageDown();
    waitUntil(playback::isPaused);
    assertThat(moment().frame()).isLessThan(5000);
    assertThat(tour.caption("Page Down", true)).isEqualTo("Much later.");
  }
}
