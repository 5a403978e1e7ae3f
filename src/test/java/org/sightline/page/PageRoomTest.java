package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.sightline.geometry.Box;

/** How much of each screen the map gets. */
class PageRoomTest extends PageFixture {
  private Box screen = new Box(0, 0, 390, 720);

  private void resize(int width, int height) {
    screen = new Box(0, 0, width, height);
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 900));
    eventually(() -> assertThat(boundsOf("#page").width()).isEqualTo(width));
    awaitPictures();
  }

  @AfterEach
  void stopPresenting() {
    script("sessionStorage.clear()");
  }

  private double share() {
    Box map = boundsOf("#map");
    return map.width() * map.height() / screen.width() / screen.height();
  }

  private void assertInView(String selector) {
    Box part = boundsOf(selector);
    assertThat(part.height()).as(selector).isGreaterThan(20);
    assertThat(part.corners()).as(selector).allMatch(screen.grown(0.5)::contains);
  }

  private void goTo(int bookmark) {
    script(
        "(list => { list.value = arguments[0]; list.dispatchEvent(new Event('change'));"
            + " })(document.querySelector('#bookmarks'))",
        bookmark);
    eventually(() -> assertThat(find("#caption").getDomAttribute("class")).isNull());
    awaitPictures();
  }

  @ParameterizedTest
  @CsvSource({
    "1280, 720, 0.55",
    "1366, 625, 0.55",
    "390, 720, 0.45",
    "844, 390, 0.45",
    "667, 375, 0.45"
  })
  void theMapHasItsShareWithTheNarrationAndPlayInView(int width, int height, double least)
      throws Exception {
    for (String stem : List.of("weighted", "guard-as-a-tree", "backwards")) {
      open(lesson(stem));
      resize(width, height);
      for (int bookmark = 0; bookmark < 3; bookmark++) {
        goTo(bookmark);
        script("scrollTo(0, 0)");
        assertThat(share()).as("%s %d", stem, bookmark).isGreaterThanOrEqualTo(least);
        List.of("#narration", "#play-or-pause", "#next-bookmark").forEach(this::assertInView);
      }
    }
  }

  @Test
  void presentingGivesThreeQuartersAndKeepsTheNotesFromTheClass() throws Exception {
    open(lesson("guard-as-a-tree"));
    resize(1280, 720);
    find("#present").click();
    awaitPictures();
    assertThat(share()).isGreaterThanOrEqualTo(0.75);
    assertThat(script("document.querySelector('#notes-text')")).isNull();
    type("#map", Keys.ESCAPE);
    expect("#notes-text", "behaviour tree");
  }

  @ParameterizedTest
  @CsvSource({"1280, 720", "390, 720", "844, 390"})
  void aLessonOpensForWatchingAndEditingMovesNothing(int width, int height) throws Exception {
    open(lesson("first-search"));
    resize(width, height);
    Box map = boundsOf("#map");
    assertThat(script("document.querySelector('#editor')")).isNull();
    for (String button : List.of("#edit", "#tool-wall", "#tool-tank", "#tool-path")) {
      tap(button);
      assertThat(boundsOf("#map")).as(button).isEqualTo(map);
    }
  }

  @Test
  void theCodeEditorTakesAPhonesScreenWhileItIsUsed() throws Exception {
    open(lesson("backwards"));
    resize(390, 720);
    tap("#tab-code");
    script("document.querySelector('#python').focus()");
    eventually(() -> assertThat(boundsOf("#panel")).isEqualTo(screen));
    tap("#done-typing");
    assertThat(boundsOf("#panel").height()).isLessThan(screen.height());
  }
}
