package org.sightline.window;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.sightline.course.manual.Manual;
import org.sightline.window.block.MarkdownView;
import org.sightline.window.shell.LateClose;

/** The manual in a window of its own, so that it can be read beside the map. */
final class ManualWindow {
  private static final double WIDTH = 1040;
  private static final double HEIGHT = 720;

  /** Where the reader was before following a link. */
  private record Visit(Manual.Page page, double scrolled) {}

  private final Stage owner;
  private final Stage stage = new Stage();
  private final ListView<Manual.Page> pages = new ListView<>();
  private final ScrollPane scroller = new ScrollPane();
  private final Button back = new Button("Back");
  private final Deque<Visit> visits = new ArrayDeque<>();
  private Manual.Page shown = Manual.pages().get(0);

  ManualWindow(Stage owner) {
    this.owner = owner;
    pages.setId("manual-pages");
    pages.setAccessibleText("Pages of the manual");
    pages.getItems().setAll(Manual.pages());
    pages.setCellFactory(list -> new TitleCell());
    pages
        .getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (value, before, page) -> {
              if (page != null && !page.equals(shown)) {
                follow(new Manual.Place(page, ""));
              }
            });
    VBox.setVgrow(pages, Priority.ALWAYS);
    back.setId("manual-back");
    back.setOnAction(event -> goBack());
    VBox side = new VBox(back, pages);
    side.setId("manual-side");
    scroller.setId("manual-text");
    scroller.setFitToWidth(true);
    scroller.setFocusTraversable(true);
    BorderPane root = new BorderPane(scroller, null, null, null, side);
    root.setId("manual");
    root.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            LateClose.close(stage);
          }
        });
    Scene scene =
        new Scene(
            root, Math.min(WIDTH, owner.getWidth() - 60), Math.min(HEIGHT, owner.getHeight() - 80));
    scene.getStylesheets().setAll(owner.getScene().getStylesheets());
    stage.setScene(scene);
    stage.initOwner(owner);
    stage.getIcons().setAll(owner.getIcons());
    stage.setTitle("Sightline's manual");
    draw(shown);
  }

  private static final class TitleCell extends ListCell<Manual.Page> {
    @Override
    protected void updateItem(Manual.@Nullable Page page, boolean empty) {
      super.updateItem(page, empty);
      setText(page == null ? "" : page.title());
    }
  }

  void show() {
    PseudoClass contrast = PseudoClass.getPseudoClass("high-contrast");
    stage
        .getScene()
        .getRoot()
        .pseudoClassStateChanged(
            contrast, owner.getScene().getRoot().getPseudoClassStates().contains(contrast));
    stage.show();
    stage.toFront();
    scroller.requestFocus();
  }

  private void follow(Manual.Place place) {
    visits.push(new Visit(shown, scroller.getVvalue()));
    MarkdownView text = draw(place.page());
    int heading = place.page().anchors().indexOf(place.anchor());
    if (heading >= 0) {
      double top = text.sceneToLocal(text.headings().get(heading).localToScene(0, 0)).getY();
      double spare = text.getHeight() - scroller.getViewportBounds().getHeight();
      scroller.setVvalue(Math.min(1, top / Math.max(1, spare)));
    }
  }

  private void goBack() {
    Visit visit = visits.pop();
    draw(visit.page());
    scroller.setVvalue(visit.scrolled());
  }

  /** Shows a page from its top. It is laid out at once, so that its headings have their places. */
  private MarkdownView draw(Manual.Page page) {
    shown = page;
    MarkdownView text =
        MarkdownView.of(
            page.parsed(), address -> page.target(address).map(place -> () -> follow(place)));
    scroller.setContent(text);
    scroller.applyCss();
    scroller.layout();
    scroller.setVvalue(0);
    pages.getSelectionModel().select(page);
    back.setDisable(visits.isEmpty());
    return text;
  }
}
