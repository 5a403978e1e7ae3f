package org.sightline.window.block;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.sightline.scene.Theme;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.panes.Panel;

/** A panel in the window. It follows the session only while its tab is in front. */
public final class PanelView extends StackPane {
  private final Panel panel;
  private final ObservableValue<Boolean> inFront;
  private final ScrollingView blocks;

  public PanelView(
      Panel panel,
      Session session,
      ObservableValue<Theme> theme,
      ObservableValue<Boolean> inFront) {
    this.panel = panel;
    this.inFront = inFront;
    Selection selection = session.selection();
    blocks = new ScrollingView(new Surround(selection.hovered(), theme, this::refresh));
    blocks.getStyleClass().add("panel");
    getChildren().add(blocks);
    List.of(
            session.debugger().shown(),
            session.debugger().breakpoints(),
            session.document().current(),
            selection.item(),
            selection.place(),
            selection.part())
        .forEach(source -> source.onChange(this::refresh));
    panel.sources().forEach(source -> source.onChange(this::refresh));
    session.document().loaded().onChange(() -> blocks.setVvalue(0));
    inFront.addListener((value, before, now) -> refresh());
    selection.hovered().onChange(blocks::repaint);
    theme.addListener((value, before, now) -> blocks.repaint());
    addEventFilter(KeyEvent.KEY_PRESSED, key -> undoOrRedo(key, session.document()));
    refresh();
  }

  private void refresh() {
    if (inFront.getValue()) {
      blocks.show(new Block.Scrolling(panel.name().id(), panel.name().title(), panel.blocks()));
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
}
