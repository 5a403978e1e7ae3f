package org.sightline.window.course;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.sightline.course.lesson.Lesson;

/**
 * The gallery's cards under their weeks, beside a list of the weeks, or else what a search found.
 */
final class GalleryShelves extends BorderPane {
  /** The room above a card that is scrolled to, in which its heading shows. */
  private static final double HEADING_ROOM = 36;

  /** One week or topic: its cards, the row that they stand in, and its count in the list. */
  private record Shelf(List<LessonCard> cards, FlowPane row, Label count) {}

  private final Map<String, Shelf> shelves = new LinkedHashMap<>();
  private final VBox weeks = new VBox();
  private final VBox rows = new VBox();
  private final FlowPane found = new FlowPane(8, 8);
  private final Label nothing = new Label();
  private final VBox content = new VBox(hideable(nothing), hideable(found), hideable(rows));
  private final ScrollPane scroller = new ScrollPane(content);
  private final ScrollPane list = hideable(new ScrollPane(weeks));
  private final Runnable endSearch;

  GalleryShelves(Runnable endSearch) {
    this.endSearch = endSearch;
    list.setId("gallery-weeks");
    content.setId("gallery-cards");
    rows.setSpacing(8);
    list.setFitToWidth(true);
    scroller.setFitToWidth(true);
    setLeft(list);
    setCenter(scroller);
  }

  static <N extends Node> N hideable(N node) {
    node.managedProperty().bind(node.visibleProperty());
    return node;
  }

  void clear() {
    shelves.clear();
    Stream.of(weeks, rows, found).forEach(part -> part.getChildren().clear());
    scroller.setVvalue(0);
  }

  /**
   * Adds a card. The other cards stay where they are, so that a click or the focus is never lost.
   */
  void add(LessonCard card) {
    shelves.computeIfAbsent(card.entry().heading(), this::newShelf).cards().add(card);
    card.focusedProperty()
        .addListener(
            (value, before, focused) -> {
              if (focused) {
                bringIntoView(card);
              }
            });
  }

  private Shelf newShelf(String heading) {
    Label name = new Label(heading);
    name.getStyleClass().add(Styles.TITLE_4);
    Shelf shelf = new Shelf(new ArrayList<>(), new FlowPane(8, 8), new Label());
    rows.getChildren().addAll(name, shelf.row());
    shelf.count().getStyleClass().add("week-count");
    Button jump = new Button(heading);
    jump.setId("week-" + (shelves.size() + 1));
    jump.setMnemonicParsing(false);
    jump.setWrapText(true);
    jump.setMinHeight(USE_PREF_SIZE);
    jump.getStyleClass().addAll(Styles.FLAT, "week");
    jump.setOnAction(
        event -> {
          endSearch.run();
          layout();
          scrollTo(placeOf(name).getMinY() - 6);
        });
    weeks.getChildren().add(new HBox(jump, shelf.count()));
    return shelf;
  }

  /** Shows every card on its shelf. */
  void showAll(String ifNone) {
    found.getChildren().clear();
    for (Shelf shelf : shelves.values()) {
      fill(shelf.row(), shelf.cards());
    }
    show(rows, shelves.isEmpty() ? ifNone : "");
  }

  /** Shows only these cards, in this order. */
  void showFound(List<LessonCard> cards, String ifNone) {
    fill(found, cards);
    scroller.setVvalue(0);
    show(found, cards.isEmpty() ? ifNone : "");
  }

  private void show(Region part, String message) {
    rows.setVisible(part.equals(rows));
    found.setVisible(part.equals(found));
    // A card that a search leaves out stays on its hidden shelf.
    shelves.values().stream()
        .flatMap(shelf -> shelf.cards().stream())
        .forEach(card -> card.setVisible(rows.isVisible() || found.equals(card.getParent())));
    nothing.setText(message);
    nothing.setVisible(!message.isEmpty());
    list.setVisible(shelves.size() > 1);
  }

  /**
   * Leaves in place the cards that a row begins with, since one of them may be under the pointer.
   */
  private static void fill(FlowPane row, List<LessonCard> cards) {
    List<Node> shown = row.getChildren();
    if (shown.size() > cards.size() || !shown.equals(cards.subList(0, shown.size()))) {
      shown.clear();
    }
    shown.addAll(cards.subList(shown.size(), cards.size()));
  }

  void markDone(List<Lesson> done) {
    for (Shelf shelf : shelves.values()) {
      shelf.cards().forEach(card -> card.setDone(done.contains(card.entry().lesson())));
      long count =
          shelf.cards().stream().filter(card -> done.contains(card.entry().lesson())).count();
      shelf.count().setText(count + "/" + shelf.cards().size());
    }
  }

  private Bounds placeOf(Node part) {
    return content.sceneToLocal(part.localToScene(part.getLayoutBounds()));
  }

  private double spareHeight() {
    return Math.max(1, content.getHeight() - scroller.getViewportBounds().getHeight());
  }

  private void scrollTo(double top) {
    scroller.setVvalue(Math.max(0, Math.min(1, top / spareHeight())));
  }

  private void bringIntoView(LessonCard card) {
    Bounds place = placeOf(card);
    scrollTo(
        Math.max(
            place.getMaxY() - scroller.getViewportBounds().getHeight(),
            Math.min(scroller.getVvalue() * spareHeight(), place.getMinY() - HEADING_ROOM)));
  }
}
