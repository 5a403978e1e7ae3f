package org.sightline.window.course;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.sightline.session.course.Tour;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Document;
import org.sightline.trace.Narration;
import org.sightline.window.shell.FittedType;
import org.sightline.window.shell.Tips;
import org.sightline.world.Scenario;

/** The bar above the map that goes through the bookmarks, and shows the current caption. */
final class BookmarkBar extends HBox {
  /** The caption's largest type, as a share of the bar's height, which grows with large type. */
  private static final double LARGEST_SHARE = 0.34;

  private final Tour tour;
  private final MenuButton list = new MenuButton();
  private final Label caption = new Label();

  BookmarkBar(
      Document document,
      Debugger debugger,
      Tour tour,
      List<MenuItem> commands,
      Button back,
      Button on) {
    this.tour = tour;
    setId("bookmark-bar");
    list.setId("bookmarks");
    list.setAccessibleText("Bookmarks");
    list.setMinWidth(USE_PREF_SIZE);
    caption.setId("caption");
    caption.setWrapText(true);
    caption.setPrefWidth(0);
    caption.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    Tips.give(caption, caption.textProperty());
    setHgrow(caption, Priority.ALWAYS);
    getChildren().addAll(back, list, on, caption);

    document.current().map(Scenario::bookmarks).onChange(() -> fill(commands));
    tour.index().onChange(this::refresh);
    debugger.shown().listen((before, now) -> refresh());
    document.modified().onChange(this::refresh);
    caption
        .layoutBoundsProperty()
        .addListener((value, before, now) -> Platform.runLater(this::refresh));
    fill(commands);
  }

  private void fill(List<MenuItem> commands) {
    List<MenuItem> items = new ArrayList<>();
    for (String entry : tour.contents()) {
      int index = items.size();
      MenuItem item = new MenuItem(entry);
      item.setMnemonicParsing(false);
      item.setOnAction(event -> tour.go(index));
      items.add(item);
    }
    if (!items.isEmpty()) {
      items.add(new SeparatorMenuItem());
    }
    items.addAll(commands);
    list.getItems().setAll(items);
    refresh();
  }

  private void refresh() {
    list.setText(tour.passed() + " / " + tour.bookmarks().size());
    caption.setText(
        tour.bookmarks().isEmpty()
            ? "No bookmarks yet. Teach › Add a bookmark here makes one."
            : Narration.unbreakable(tour.caption("Page Down", true)));
    FittedType.fit(caption, LARGEST_SHARE * getHeight());
    caption.pseudoClassStateChanged(PseudoClass.getPseudoClass("hint"), tour.shown().isEmpty());
  }
}
