package org.sightline.window.block;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.sightline.scene.Theme;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.panes.Panel;

/** A panel in the window. It follows the session only while its tab is in front. */
public final class PanelView extends ScrollPane {
  private final Panel panel;
  private final ObservableValue<Boolean> inFront;
  private final BlocksView blocks;

  public PanelView(
      Panel panel,
      Session session,
      ObservableValue<Theme> theme,
      ObservableValue<Boolean> inFront) {
    this.panel = panel;
    this.inFront = inFront;
    Selection selection = session.selection();
    blocks = new BlocksView(new Surround(selection.hovered(), theme, this::refresh));
    setId(panel.name().id());
    getStyleClass().add("panel");
    setContent(blocks);
    setFitToWidth(true);
    setFitToHeight(true);
    setFocusTraversable(false);
    List.of(
            session.debugger().shown(),
            session.debugger().breakpoints(),
            session.document().current(),
            selection.item(),
            selection.place(),
            selection.part())
        .forEach(source -> source.onChange(this::refresh));
    panel.sources().forEach(source -> source.onChange(this::refresh));
    session.document().loaded().onChange(() -> setVvalue(0));
    inFront.addListener((value, before, now) -> refresh());
    selection.hovered().onChange(blocks::repaint);
    theme.addListener((value, before, now) -> blocks.repaint());
    addEventFilter(KeyEvent.KEY_PRESSED, key -> undoOrRedo(key, session.document()));
    refresh();
  }

  private void refresh() {
    if (inFront.getValue()) {
      blocks.show(panel.blocks());
      if (blocks.current().isPresent()) {
        Platform.runLater(() -> blocks.current().ifPresent(this::reveal));
      }
    }
  }

  /** A field keeps these keys for itself, but needs them only while there is typing to undo. */
  private static void undoOrRedo(KeyEvent key, Document document) {
    if (key.getTarget() instanceof TextArea
        || (key.getTarget() instanceof TypedField field && field.typing.isUnderWay())) {
      return;
    }
    if (means(key, Action.UNDO)) {
      key.consume();
      document.undo();
    } else if (means(key, Action.REDO)) {
      key.consume();
      document.redo();
    }
  }

  private static boolean means(KeyEvent key, Action action) {
    return action.keys().stream().anyMatch(keys -> KeyCombination.valueOf(keys).match(key));
  }

  /** Scrolls as little as brings a node into view. */
  private void reveal(Node node) {
    // New rows have a place only once they have been styled and laid out.
    applyCss();
    layout();
    Bounds place = blocks.sceneToLocal(node.localToScene(node.getLayoutBounds()));
    double view = getViewportBounds().getHeight();
    double spare = blocks.getHeight() - view;
    if (spare > 0) {
      double top = Math.min(place.getMinY(), Math.max(getVvalue() * spare, place.getMaxY() - view));
      setVvalue(top / spare);
    }
  }
}
