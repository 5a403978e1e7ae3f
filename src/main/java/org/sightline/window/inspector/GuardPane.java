package org.sightline.window.inspector;

import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.sightline.geometry.Box;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Moment;
import org.sightline.topic.guard.GuardStatus;
import org.sightline.window.canvas.CanvasPainter;

/** The watched guard's state diagram. */
final class GuardPane extends VBox {
  private final ObservableValue<Moment> moment;
  private final ObservableValue<Theme> theme;
  private final Label status = new Label();
  private final Canvas canvas = new Canvas(340, GuardStatus.HEIGHT);
  private final CanvasPainter painter = new CanvasPainter(canvas);

  GuardPane(ObservableValue<Moment> moment, ObservableValue<Theme> theme) {
    this.moment = moment;
    this.theme = theme;
    setId("guard");
    status.setId("guard-status");
    status.setWrapText(true);
    getChildren().addAll(canvas, status);
    moment.addListener((value, before, now) -> refresh());
    theme.addListener((value, before, now) -> refresh());
    refresh();
  }

  private void refresh() {
    Moment now = moment.getValue();

    Box frame = new Box(0, 0, canvas.getWidth(), canvas.getHeight());
    painter.paint(
        GuardStatus.diagram(now, frame.width()), new Viewport(frame, 1), theme.getValue());
    status.setText(GuardStatus.text(now));
  }
}
