package org.sightline.window.course;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.sightline.session.Session;
import org.sightline.session.course.Tour;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Observable;
import org.sightline.trace.Narration;
import org.sightline.window.shell.FittedType;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Tips;
import org.sightline.world.Scenario;

/**
 * The head of the column beside the map: buttons that go through the bookmarks, over the current
 * caption.
 */
final class BookmarkBar extends VBox {
  /** The caption's largest type, as a share of the column's width. */
  private static final double LARGEST_SHARE = 0.046;

  private static final double LARGEST_SHARE_WHEN_PRESENTING = 0.072;
  private static final double HEIGHT_SHARE_WHEN_PRESENTING = 0.52;

  private final Tour tour;
  private final Observable<Boolean> presenting;
  private final MenuButton list = new MenuButton();
  private final Label caption = new Label();

  BookmarkBar(Session session, List<MenuItem> commands, Button back, Button on, List<Node> tools) {
    Document document = session.document();
    tour = session.tour();
    presenting = session.panes().presenting();
    setId("bookmark-bar");
    list.setId("bookmarks");
    list.setAccessibleText("Bookmarks");
    list.setMinWidth(USE_PREF_SIZE);
    caption.setId("caption");
    caption.setWrapText(true);
    caption.setPrefWidth(0);
    caption.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    Tips.give(caption, caption.textProperty());
    Region gap = new Region();
    HBox.setHgrow(gap, Priority.ALWAYS);
    HBox buttons = new HBox(back, list, on, gap);
    buttons.setId("bookmark-buttons");
    buttons.getChildren().addAll(tools);
    getChildren()
        .addAll(
            buttons,
            Fx.shownWhen(
                Fx.value(document.current().map(now -> !now.bookmarks().isEmpty())), caption));
    Label ending = new Label("This is the last bookmark.");
    ending.setId("ending");
    Observable<Boolean> ends =
        Observable.derived(
            () ->
                presenting.get()
                    && tour.isAtLast()
                    && tour.shown().isPresent()
                    && session.quiz().unanswered().isEmpty(),
            presenting,
            tour.index(),
            session.debugger().shown(),
            session.quiz().prompt());
    getChildren().add(Fx.shownWhen(Fx.value(ends), ending));
    // The list tells more once a question has been answered.
    list.setOnShowing(event -> fill(commands));
    presenting.onChange(this::refresh);
    session.playback().state().onChange(this::refresh);

    document.current().map(Scenario::bookmarks).onChange(() -> fill(commands));
    tour.index().onChange(this::refresh);
    session.debugger().shown().listen((before, now) -> refresh());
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
    caption.setText(Narration.unbreakable(tour.caption("Page Down", true)));
    if (presenting.get()) {
      FittedType.fit(
          caption,
          HEIGHT_SHARE_WHEN_PRESENTING * getWidth(),
          LARGEST_SHARE_WHEN_PRESENTING * getWidth());
    } else {
      FittedType.fit(caption, Math.min(caption.getHeight() / 5, LARGEST_SHARE * getWidth()));
    }
    caption.pseudoClassStateChanged(PseudoClass.getPseudoClass("hint"), tour.shown().isEmpty());
  }
}
