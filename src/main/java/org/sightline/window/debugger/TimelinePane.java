package org.sightline.window.debugger;

import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.sightline.scene.Theme;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.debugger.ScrubberRange;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.trace.Narration;
import org.sightline.window.shell.FittedType;

/** Everything under the map: the narration, the buttons, the scrubbers and the lanes. */
public final class TimelinePane extends VBox {
  private final Debugger debugger;
  private final ObservableValue<String> question;
  private final Label narration = new Label();
  private final Scrubber steps;
  private final Scrubber frames;

  public TimelinePane(
      Debugger debugger,
      Playback playback,
      Transport transport,
      ObservableValue<Theme> theme,
      ObservableValue<String> question,
      ObservableValue<Boolean> aboutToAsk) {
    this.question = question;
    this.debugger = debugger;
    setId("timeline");
    narration.setId("narration");
    narration.setWrapText(true);
    narration.setMaxWidth(Double.MAX_VALUE);
    narration.setPrefWidth(0);

    steps =
        new Scrubber(
            "step", step -> playback.pauseAt(new Position(debugger.moment().frame(), step - 1)));
    frames = new Scrubber("frame", frame -> playback.pauseAt(Position.endOf(frame)));
    VBox scrubbers = new VBox(steps, frames);
    scrubbers.setPadding(new Insets(0, Lanes.MARGIN, 0, 0));
    Lanes lanes = new Lanes(debugger, playback, theme);
    // The lanes show what is still to happen, which would give away a question's answer.
    lanes
        .visibleProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> question.getValue().isEmpty() && !aboutToAsk.getValue(),
                question,
                aboutToAsk));
    getChildren().addAll(narration, transport, scrubbers, lanes);
    question.addListener((value, before, now) -> refresh());
    debugger.shown().listen((before, now) -> refresh());
    debugger.overview().listen((before, now) -> refresh());
    narration
        .layoutBoundsProperty()
        .addListener((value, before, now) -> Platform.runLater(this::refresh));
    refresh();
  }

  private void refresh() {
    Moment moment = debugger.moment();
    Overview overview = debugger.overview().get();
    narration.setText(
        question.getValue().isEmpty()
            ? Narration.unbreakable(moment.narration())
            : question.getValue());
    FittedType.fit(narration, narration.getHeight() / 2.7);
    steps.show(ScrubberRange.ofSteps(moment));
    frames.show(ScrubberRange.ofFrames(moment, overview));
  }
}
