package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.api.Cell;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.form.DialogForm;
import org.sightline.session.menu.Command;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.format.BrowserLimits;

/** The shared menus, and the forms that they open, worked with no front end. */
class MenusTest extends SessionFixture {
  private final List<DialogForm> opened = new ArrayList<>();
  private final Actions commands = new Actions(session, (way, done) -> {});
  private final Menus menus = new Menus(session, commands, opened::add, BrowserLimits.TILES);

  private Stream<Command> listed() {
    return Stream.of(
            menus.edit(List.of()),
            menus.view(),
            menus.keyboardPointer(),
            menus.run(),
            menus.teach(List.of()))
        .flatMap(menu -> menu.commands().stream());
  }

  private void run(String id) {
    listed().filter(command -> command.id().equals(id)).findFirst().orElseThrow().run();
    settle();
  }

  private DialogForm form() {
    return opened.get(opened.size() - 1);
  }

  private Control control(String id) {
    return form().blocks().stream()
        .filter(Form.class::isInstance)
        .flatMap(block -> ((Form) block).rows().stream())
        .flatMap(row -> row.controls().stream())
        .filter(control -> control.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  private void type(String id, String text) {
    ((Control.Field) control(id)).typing().accept(text);
  }

  private void select(String id, int index) {
    ((Control.Select) control(id)).choices().get(index).pick().run();
  }

  private void accept() {
    form().acceptButton(form()::closed).press().run();
    settle();
  }

  private void assertRefused(String start) {
    Scenario before = scenario();
    assertThat(form().outcome().text()).startsWith(start);
    accept();
    assertThat(scenario()).isEqualTo(before);
  }

  private List<String> captions() {
    return scenario().bookmarks().stream().map(Bookmark::caption).toList();
  }

  @Test
  void everyActionIsInAMenu() {
    assertThat(listed()).containsAll(Stream.of(Action.values()).map(commands::command).toList());
  }

  @Test
  void noIdOrKeyMeansTwoThings() {
    List<Command> all = Stream.concat(listed(), commands.withKeys().stream()).distinct().toList();
    assertThat(all.stream().map(Command::id)).doesNotHaveDuplicates();
    assertThat(all.stream().flatMap(command -> command.keys().stream())).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"resize", "generate"})
  void aMapStaysWithinWhatTheFrontEndHolds(String command) {
    run(command);
    type("map-width", "513");
    type("map-height", "512");
    assertRefused("A map here can have 262,144 tiles");
    type("map-height", "5");
    accept();
    assertThat(scenario().tiles().width()).isEqualTo(513);
  }

  @Test
  void aQuestionMayHaveTwoChoicesThatReadTheSame() {
    run("add-bookmark");
    assertRefused("A bookmark needs a caption.");
    type("bookmark-caption", "Look");
    select("bookmark-ask", 2);
    type("bookmark-question", "Which?");
    assertRefused("Give the choices");
    type("bookmark-choices", "Yes\r\n\r\n No \r\nYes");
    select("bookmark-right-choice", 2);
    accept();
    assertThat(scenario().bookmarks().get(0).question())
        .isEqualTo(
            new Question("Which?", List.of("Yes", "No", "Yes"), 3, List.of(), List.of(), ""));
  }

  @Test
  void aRightCellMustBeOnTheMap() {
    run("add-bookmark");
    type("bookmark-caption", "Look");
    select("bookmark-ask", 3);
    type("bookmark-question", "Where?");
    assertRefused("Click the right cells");
    type("bookmark-right-cells", "(1, 2) (8, 0)");
    assertRefused("A right cell is off the map.");
    type("bookmark-right-cells", "1,2 (7, 0)");
    accept();
    assertThat(scenario().bookmarks().get(0).question().cells())
        .containsExactly(new Cell(1, 2), new Cell(7, 0));
  }

  @Test
  void aCaptionCountsAsUnsavedWorkOnlyWhileItsFormIsOpen() {
    run("add-bookmark");
    type("bookmark-caption", "Half");
    assertThat(document.withTyping().bookmarks()).hasSize(1);
    form().closed();
    assertThat(document.withTyping().bookmarks()).isEmpty();
  }

  @Test
  void bookmarksAreEditedReorderedAndDeleted() {
    for (String caption : List.of("A", "B")) {
      run("add-bookmark");
      type("bookmark-caption", caption);
      accept();
    }
    run("bookmark-earlier");
    run("edit-bookmark");
    type("bookmark-caption", "C");
    accept();
    assertThat(captions()).containsExactly("C", "A");
    run("delete-bookmark");
    assertThat(captions()).containsExactly("A");
  }
}
