package org.sightline.window.block;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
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
