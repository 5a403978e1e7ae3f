package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;

/** Swipes, Esc and typing change only what the student meant to change. */
class PageInputTest extends PageFixture {
  private static final String ALL = Keys.chord(Keys.CONTROL, "a");

  private void resize(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
    awaitPictures();
    awaitPictures();
  }

  @AfterEach
  void holdUpright() {
    resize(390, 720);
  }

  private Object lastEdit() {
    return script("document.querySelector('#undo:enabled')?.ariaLabel ?? 'none'");
  }

  private void swipeFromTank(Scenario scenario) {
    Point tank = scenario.tanks().get(0).at();
    Point from = onScreen(scenario, tank);
    Point to = onScreen(scenario, tank.plus(0, -2 * scenario.tileSize()));
    touch(from, from.plus(to).times(0.5), to);
  }

  @Test
  void theNotesComeBackWhenTheToolsArePutAway() throws Exception {
    open(lesson("first-search"));
    tap("#edit");
    assertThat(script("document.querySelectorAll('#notes').length")).isEqualTo(0L);
    tap("#edit");
    expect("#notes", "Try:");
  }

  @ParameterizedTest
  @ValueSource(ints = {390, 1024})
  void aSwipeFromTheTankPansUntilEditIsPressed(int width) throws Exception {
    Scenario lesson = lesson("first-search");
    open(lesson);
    resize(width, 720);
    swipeFromTank(lesson);
    assertThat(lastEdit()).isEqualTo("none");
    assertThat(text("#notice")).contains("press Edit");
    open(lesson);
    resize(width, 720);
    touch(onScreen(lesson, lesson.tanks().get(0).at()));
    expect("#properties", "The tank");
    tap("#edit");
    swipeFromTank(lesson);
    assertThat(lastEdit()).isEqualTo("Undo move tank");
  }

  @Test
  void escapeDropsWhatIsTypedInAFieldAndLeavingKeepsIt() throws Exception {
    open(lesson("first-search").withTitle("Before"));
    tap("#tab-properties");
    String title = "input[aria-label=Title]";
    type(title, ALL, "Dropped", Keys.ESCAPE);
    assertThat(find(title).getDomProperty("value")).isEqualTo("Before");
    assertThat(lastEdit()).isEqualTo("none");
    type(title, ALL, "Tapped away");
    tap("#step-forward");
    assertThat(text("h1")).isEqualTo("Tapped away");
    type(title, ALL, "Paged away", Keys.PAGE_DOWN);
    assertThat(text("h1")).isEqualTo("Paged away");
  }

  @Test
  void aRouteIsEditedInTheProperties() throws Exception {
    Scenario lesson = lesson("first-search");
    open(lesson);
    touch(onScreen(lesson, lesson.players().get(0).at()));
    expect("#properties", "The player");
    tap("#add-wait");
    type("#leg-1-frames", ALL, "soon", Keys.ENTER);
    expect("#refusal", "\"soon\" is not a number");
    type("#leg-1-frames", ALL, "30", Keys.ENTER);
    tap("#add-wait");
    tap("#remove-leg-2");
    assertThat(find("#leg-1-frames").getDomProperty("value")).isEqualTo("30");
    assertThat(script("document.querySelector('#leg-2-frames')")).isNull();
    assertThat(lastEdit()).isEqualTo("Undo change route");
    assertAccessible();
  }

  @Test
  void escapeDropsANumberTypedInTheToolbar() throws Exception {
    open(lesson("first-search"));
    tap("#edit", "#tool-tank");
    find("#tank-formation").findElement(By.xpath("option[. = 'A ring']")).click();
    awaitPictures();
    String count = "#tank-count";
    String before = find(count).getDomProperty("value");
    type(count, ALL, "7", Keys.ESCAPE);
    assertThat(find(count).getDomProperty("value")).isEqualTo(before).isNotEqualTo("7");
  }

  @Test
  void theBoxesOnTheMapKeepTheirTextWhenLeftAndDropItOnEscape() throws Exception {
    open(lesson("romania-a-star").withTitle("Before"));
    tap("#edit", "#graph-title");
    type("#in-place-title", "Dropped", Keys.ESCAPE);
    assertThat(lastEdit()).isEqualTo("none");
    tap("#graph-title");
    type("#in-place-title", ALL, "Tapped away");
    tap("#step-forward");
    assertThat(text("h1")).isEqualTo("Tapped away");
    tap("#graph-title");
    type("#in-place-title", ALL, "Tabbed away", Keys.TAB, Keys.TAB);
    assertThat(text("h1")).isEqualTo("Tabbed away");
  }

  @Test
  void anAnswerThatCannotBeReadGetsAMessageAndNoScore() throws Exception {
    open(lesson("first-search"));
    tap("#next-bookmark", "#next-bookmark");
    eventually(() -> find("#answer-cell"));
    type("#answer-cell", "4, 5");
    type("#answer-f", "ten", Keys.ENTER);
    assertThat(text("#verdict")).startsWith("\"ten\" is not a number");
    type("#answer-cell", ALL, "99, 99");
    type("#answer-f", ALL, "10.66", Keys.ENTER);
    assertThat(text("#verdict")).startsWith("(99, 99) is not on the map");
    assertThat(text("#score")).endsWith("0 of 0");
    assertAccessible();
    type("#answer-cell", ALL, "4, 5", Keys.ENTER);
    expect("#score", "1 of 1");
  }

  @Test
  void theDiagramsButtonsWorkByKeyboardAndKeepTheFocus() throws Exception {
    open(lesson("patrol-and-chase"));
    resize(1280, 800);
    tap("#step-forward");
    type("#diagram-add-state", Keys.SHIFT, Keys.TAB);
    type("#diagram-add-state", Keys.SPACE);
    type("#diagram-add-transition", Keys.SPACE);
    eventually(
        () ->
            assertThat(browser.switchTo().activeElement().getDomAttribute("id"))
                .startsWith("diagram-"));
    type("#diagram-cancel", Keys.SPACE);
    assertThat(lastEdit()).isEqualTo("Undo add state");
  }

  @Test
  void aPartIsPickedByKeyboardOnAPhoneOnceEditIsPressed() throws Exception {
    open(lesson("patrol-and-chase"));
    tap("#edit");
    type("#diagram-add-state", Keys.SHIFT, Keys.TAB);
    type(
        "#diagram-pick",
        find("#diagram-pick option[value='0']").getDomProperty("textContent").substring(0, 1));
    eventually(() -> assertThat(find("#diagram-done").isEnabled()).isTrue());
    assertThat(browser.switchTo().activeElement().getDomAttribute("id")).isEqualTo("diagram-pick");
  }
}
