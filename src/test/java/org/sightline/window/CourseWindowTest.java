package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.Maps;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.lesson.Lessons;
import org.sightline.files.ScenarioFiles;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.simulation.Position;
import org.sightline.trace.Narration;
import org.sightline.world.Bookmark;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;

class CourseWindowTest extends WindowFixture {
  private String text(String selector) {
    return lookup(selector).queryLabeled().getText().replace('\u00a0', ' ');
  }

  private void nextBookmark(Bookmark expected) {
    type(KeyCode.PAGE_DOWN);
    eventually(
        () -> {
          assertThat(window.debugger().isCaughtUp()).isTrue();
          assertThat(text("#caption")).isEqualTo(expected.caption());
        });
  }

  private void answer(Cell cell, String f) {
    eventually(
        () -> assertThat(lookup("#check-answer").queryAllAs(Node.class)).anyMatch(Node::isVisible));
    clickOn(screen(cell.x(), cell.y())).write(f).type(KeyCode.ENTER);
  }

  /** The open cells, best first. */
  private List<NodeRecord> open() {
    return onFx(() -> moment().search().openList().bestFirst());
  }

  @Test
  void anAnswerThatCannotBeReadGetsAMessageAndNoScore() {
    load(Bundled.lesson("first-search"));
    nextBookmark(scenario().bookmarks().get(0));
    nextBookmark(scenario().bookmarks().get(1));
    expectNarration("Which cell");
    clickOn(screen(4, 5)).type(KeyCode.T, KeyCode.W, KeyCode.O, KeyCode.ENTER);
    assertThat(text("#verdict")).startsWith("\"two\" is not a number");
    assertThat(window.session().pointing().spotlight().get()).isFalse();
    push(KeyCode.SHORTCUT, KeyCode.A).write("10.66");
    clickOn("#answer-cell").push(KeyCode.SHORTCUT, KeyCode.A).write("99, 99").type(KeyCode.ENTER);
    assertThat(text("#verdict")).startsWith("(99, 99) is not on the map");
    assertThat(text("#score")).isEqualTo("Score: 0 of 0");
    type(KeyCode.O);
    assertThat(window.session().pointing().spotlight().get()).isTrue();
    assertThat(lookup("#answer-cell").queryTextInputControl().getText()).isEqualTo("99, 99");
  }

  @Test
  void aLessonFromTheGalleryIsWalkedWithARightAndAWrongPrediction() {
    load(Maps.empty(3, 3));
    clickOn("#gallery-of-lessons").write("FIRST pocket");
    eventually(
        () ->
            assertThat(lookup(".lesson-card").queryAllAs(Node.class))
                .filteredOn(Node::isVisible)
                .extracting(Node::getId)
                .containsExactly("lesson-first-search"));
    interact(() -> window.map().getScene().getRoot().layout());
    clickOn("#lesson-first-search");
    eventually(() -> assertThat(document().scenario().title()).isEqualTo("A first search"));
    List<Bookmark> bookmarks = scenario().bookmarks();
    nextBookmark(bookmarks.get(0));
    nextBookmark(bookmarks.get(1));

    eventually(
        () ->
            assertThat(text("#narration"))
                .isEqualTo("Which cell is expanded next, and what is its f?"));
    assertThat(lookup(".tab-pane").query().isVisible() || lookup("#lanes").query().isVisible())
        .isFalse();
    NodeRecord best = open().get(0);
    answer(best.cell(), Narration.exact(best.f()));
    eventually(() -> assertThat(text("#verdict")).startsWith("✓ Right. " + best.cell()));
    expectNarration("Expand " + best.cell());

    clickOn("#next-question");
    expectNarration("Which cell");
    List<NodeRecord> open = open();
    NodeRecord worst = open.get(open.size() - 1);
    answer(worst.cell(), "1");
    eventually(
        () ->
            assertThat(text("#verdict"))
                .endsWith(
                    worst.cell()
                        + " has f = "
                        + Narration.exact(worst.f())
                        + ", but "
                        + open.get(0).cell()
                        + " has "
                        + Narration.exact(open.get(0).f())
                        + "."));
    assertThat(text("#score")).isEqualTo("Score: 1 of 2");

    bookmarks.stream().skip(2).forEach(this::nextBookmark);
    type(KeyCode.PAGE_DOWN);
    eventually(
        () ->
            assertThat(document().scenario().title()).isEqualTo(Lessons.bundled().get(1).title()));
    type(KeyCode.PAGE_UP);
    eventually(
        () ->
            assertThat(text("#caption")).isEqualTo(bookmarks.get(bookmarks.size() - 1).caption()));
  }

  @Test
  void aTeachersBookmarkKeepsThePlaceViewLayersAndQuestion() throws BadInput {
    load(Maps.chase(Maps.empty(20, 10), Maps.centre(1, 2), Maps.centre(17, 2), Pathfind.DEFAULTS));
    type(KeyCode.RIGHT, 3);
    expectNarration("Expand (1, 2)");
    clickOn("#layer-current").clickOn("#zoom-in");
    Box view = onFx(() -> window.map().viewport().visible());
    push(KeyCode.SHORTCUT, KeyCode.B);
    clickOn("#bookmark-caption")
        .write("Look")
        .clickOn("#bookmark-ask")
        .clickOn("My question, with choices")
        .clickOn("#bookmark-question")
        .write("Why?");
    assertThat(text("#bookmark-outcome")).isEqualTo("Give the choices, one on each line.");
    clickOn("#bookmark-choices").write("Yes\nNo").clickOn("OK");
    Path file = folder.resolve("mine/2-mine.json");
    assertThat(file.getParent().toFile().mkdir()).isTrue();
    ScenarioFiles.write(scenario(), file);
    ScenarioFiles.write(Maps.empty(2, 2).withTitle("Later"), file.resolveSibling("10-later.json"));

    load(Maps.empty(3, 3));
    interact(() -> window.teaching().gallery().open(file.getParent()));
    eventually(() -> assertThat(lookup("#lesson-later").queryAll()).hasSize(1));
    interact(() -> window.map().getScene().getRoot().layout());
    clickOn("#lesson-mine");
    eventually(() -> assertThat(document().scenario().bookmarks()).hasSize(1));
    nextBookmark(scenario().bookmarks().get(0));
    expectNarration("Why?");
    assertThat(moment().position()).isEqualTo(new Position(1, 2));
    assertThat(window.map().view().hiddenLayers().get())
        .containsExactlyInAnyOrder(LayerId.HEAT, LayerId.CURRENT);
    assertThat(onFx(() -> window.map().viewport().visible().width()))
        .isCloseTo(view.width(), within(3.0));
    clickOn("#option-2");
    assertThat(text("#verdict")).isEqualTo("✗ Wrong. The answer is “Yes”.");
    type(KeyCode.PAGE_DOWN);
    eventually(() -> assertThat(document().scenario().title()).isEqualTo("Later"));
  }

  @Test
  void thePenDrawsInsteadOfTheToolAndEscapeLeavesOneThingAtATime() {
    load(Maps.empty(8, 5));
    type(KeyCode.B, KeyCode.F5, KeyCode.I);
    eventually(() -> assertThat(lookup("#tools").query().isVisible()).isFalse());
    List<Mark> drawn = new CopyOnWriteArrayList<>();
    interact(() -> window.session().picture().addOverlay(sketch -> drawn.addAll(sketch.marks())));
    drag(screen(1, 1)).dropTo(screen(4, 3));
    eventually(
        () ->
            assertThat(drawn)
                .anyMatch(mark -> mark instanceof Mark.Polyline line && line.role() == Roles.PEN));
    assertThat(scenario()).isEqualTo(Maps.empty(8, 5));
    type(KeyCode.ESCAPE);
    assertThat(window.teaching().presenting().get()).isTrue();
    type(KeyCode.ESCAPE);
    assertThat(window.teaching().presenting().get()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"Keys and mouse, Next bookmark", "About and credits, Credits"})
  void helpOpensLargeEnoughToRead(String item, String text) {
    clickOn("_Help").clickOn(item);
    ScrollPane page = lookup(".dialog-pane .scroll-pane").query();
    assertThat(page.getHeight()).isGreaterThan(400);
    assertThat(page.localToScreen(0, 0).getX()).isNotNegative();
    assertThat(from(page).lookup(".table-cell-text").<Node>queryAll())
        .allMatch(cell -> cell.getLayoutBounds().getWidth() > 100);
    assertThat(from(page).lookup(text).queryAll()).isNotEmpty();
    clickOn(lookup(".dialog-pane .button").queryButton());
  }

  @Test
  void aWallIsPaintedWithTheKeyboardAlone() {
    load(Maps.empty(5, 3));
    moveTo(screen(2, 1));
    type(KeyCode.B)
        .push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.RIGHT)
        .push(KeyCode.SHORTCUT, KeyCode.ENTER);
    assertThat(scenario().tiles().row(1)).isEqualTo("...#.");
  }

  @Test
  void everyControlHasANameToBeReadOut() {
    Stream.of("#tab-open-list", "#tab-cell", "#tab-properties", "#tab-race", "#gallery-of-lessons")
        .forEach(this::clickOn);

    assertThat(
            lookup(
                    (Node node) ->
                        node instanceof Control
                            && node.isFocusTraversable()
                            && !(node instanceof ScrollPane))
                .queryAllAs(Node.class))
        .hasSizeGreaterThan(30)
        .filteredOn(
            node ->
                Objects.toString(node.getAccessibleText(), "").isBlank()
                    && !(node instanceof Labeled named
                        && !Objects.toString(named.getText(), "").isBlank()))
        .isEmpty();
  }

  @Test
  void pagingAwayFromAChangedLessonAsksNothingAndKeepsTheChange() {
    interact(() -> window.teaching().gallery().open("A first search"));
    eventually(() -> assertThat(lookup("#lesson-first-search").queryAll()).hasSize(1));
    type(KeyCode.ENTER);
    eventually(() -> assertThat(document().scenario().title()).isEqualTo("A first search"));
    interact(
        () -> {
          document().edit("reseed", document().scenario().withSeed(77));
          window.session().tour().go(document().scenario().bookmarks().size() - 1);
        });
    type(KeyCode.PAGE_DOWN);
    eventually(() -> assertThat(document().scenario().title()).startsWith("Breadth-first"));
    assertThat(lookup("#dialog-message").queryAll()).isEmpty();
    type(KeyCode.PAGE_UP);
    eventually(() -> assertThat(document().scenario().seed()).isEqualTo(77));
  }

  @Test
  void theGalleryFindsPartOfATopicAndPutsAnExactTitleFirst() {
    interact(() -> window.teaching().gallery().open("circumnav"));
    eventually(
        () ->
            assertThat(foundLessons())
                .startsWith("lesson-your-way-round", "lesson-four-phases")
                .contains("lesson-spiral", "lesson-race"));
    interact(() -> window.teaching().gallery().open("Costly ground"));
    eventually(
        () -> assertThat(foundLessons()).startsWith("lesson-costly-ground").hasSizeGreaterThan(1));
  }

  private List<String> foundLessons() {
    Node any =
        lookup(".lesson-card").match(Node::isVisible).tryQuery().orElseThrow(AssertionError::new);
    return any.getParent().getChildrenUnmodifiable().stream().map(Node::getId).toList();
  }

  @Test
  void theRightCellsOfAQuestionAreClicked() {
    load(Maps.empty(3, 3));
    push(KeyCode.SHORTCUT, KeyCode.B);
    clickOn("#bookmark-caption").write("Look").clickOn("#bookmark-map");
    clickOn("#bookmark-question").write("Where?").clickOn("OK");
    assertThat(scenario().bookmarks().get(0).question().cells()).containsExactly(new Cell(1, 1));
  }

  @Test
  void aFingerOnTheScreenDoesNotZoomButAWheelDoes() {
    load(Maps.empty(20, 10));
    double before = onFx(() -> window.map().viewport().scale());
    interact(() -> window.map().fireEvent(scroll(true)));
    assertThat(onFx(() -> window.map().viewport().scale())).isEqualTo(before);
    interact(() -> window.map().fireEvent(scroll(false)));
    eventually(() -> assertThat(window.map().viewport().scale()).isGreaterThan(before));
  }

  private static ScrollEvent scroll(boolean byFinger) {
    return new ScrollEvent(
        ScrollEvent.SCROLL,
        300,
        300,
        300,
        300,
        false,
        false,
        false,
        false,
        byFinger,
        false,
        0,
        40,
        0,
        40,
        ScrollEvent.HorizontalTextScrollUnits.NONE,
        0,
        ScrollEvent.VerticalTextScrollUnits.NONE,
        0,
        byFinger ? 1 : 0,
        null);
  }

  @Test
  void pageDownOnAMapThatIsNoLessonSaysSo() {
    load(Scenario.DEFAULTS);
    type(KeyCode.PAGE_DOWN);
    eventually(
        () ->
            assertThat(lookup("#notice").queryLabeled().getText())
                .isEqualTo("There is no lesson after this one."));
  }
}
