package org.sightline.window;

import java.util.List;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.session.observe.Observable;

/**
 * The map, and the column beside it. While presenting, the map has its side of the screen to
 * itself.
 */
final class Columns extends SplitPane {
  private static final double MAP_SHARE = 0.73;
  private static final double MAP_SHARE_WHEN_PRESENTING = 0.756;

  /** The size of the column's type while presenting, as a share of the whole width. */
  private static final double TYPE_SHARE = 0.011;

  private static final PseudoClass PRESENTING = PseudoClass.getPseudoClass("presenting");

  private final VBox left;
  private final VBox column;
  private final List<Node> underMap;

  /** The parts {@code underMap} move to the foot of the {@code column} while presenting. */
  Columns(Node map, List<Node> underMap, VBox column, Observable<Boolean> presenting) {
    this.column = column;
    this.underMap = underMap;
    setId("columns");
    column.setId("column");
    left = new VBox(map);
    VBox.setVgrow(map, Priority.ALWAYS);
    getItems().addAll(left, column);
    setResizableWithParent(column, false);
    presenting.listen((before, now) -> arrange(now));
    // Going to full screen changes the width a moment after presenting has begun.
    widthProperty()
        .addListener((value, before, now) -> Platform.runLater(() -> divide(presenting.get())));
    arrange(presenting.get());
  }

  private void arrange(boolean presenting) {
    pseudoClassStateChanged(PRESENTING, presenting);
    (presenting ? left : column).getChildren().removeAll(underMap);
    (presenting ? column : left).getChildren().addAll(underMap);
    // The column's least width is a style, which must change before the divider can move.
    applyCss();
    divide(presenting);
  }

  private void divide(boolean presenting) {
    column.setStyle(presenting ? "-fx-font-size: " + (int) (TYPE_SHARE * getWidth()) + "px" : "");
    setDividerPositions(presenting ? MAP_SHARE_WHEN_PRESENTING : MAP_SHARE);
  }
}
