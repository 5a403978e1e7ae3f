package org.sightline.window.debugger;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.Action;
import org.sightline.session.Stride;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.Tips;
import org.sightline.world.setting.Settings;

/** The buttons and keys that play and step. */
public final class Transport extends HBox {
  private final Commands commands;
  private final Debugger debugger;
  private final Playback playback;

  public Transport(Commands commands, Debugger debugger, Playback playback) {
    this.commands = commands;
    this.debugger = debugger;
    this.playback = playback;
    setId("transport");
    Region gap = new Region();
    setHgrow(gap, Priority.ALWAYS);
    getChildren().add(playing());

    Stride.ALL.forEach(stride -> getChildren().add(stepping(stride)));
    getChildren().addAll(breaking(), gap, speed());
  }

  private HBox playing() {
    CommandView play = commands.add(Action.PLAY);
    CommandView rewind = commands.add(Action.PLAY_BACKWARDS);
    CommandView start = commands.add(Action.GO_TO_START).icon(Icon.SKIP_PREVIOUS);
    CommandView end = commands.add(Action.GO_TO_END).icon(Icon.SKIP_NEXT);
    Button playButton = play.button();
    playButton.getStyleClass().add(Styles.ACCENT);
    Runnable dress =
        () -> {
          play.icon(playback.isPaused() ? Icon.PLAY : Icon.PAUSE);
          rewind.icon(
              playback.state().get() == Playback.State.BACKWARDS ? Icon.PAUSE : Icon.REWIND);
          playButton.setText(playback.isPaused() ? "Play" : "Pause");
        };
    playback.state().onChange(dress);
    dress.run();
    return group(start.button(), rewind.button(), playButton, end.button());
  }

  private HBox stepping(Stride stride) {
    CommandView forwards = commands.add(stride.on()).icon(Icon.CHEVRON_RIGHT);
    CommandView backwards = commands.add(stride.back()).icon(Icon.CHEVRON_LEFT);
    Label label = new Label();
    label.textProperty().bind(Fx.value(debugger.shown().map(stride::label)));
    label.setId("stride-" + Settings.spelling(stride.size()));
    Tips.give(label, stride.meaning());
    HBox group = group(backwards.button(), label, forwards.button());
    group.getStyleClass().add("stride");
    return group;
  }

  private HBox breaking() {
    CommandView forwards = commands.add(Action.NEXT_BREAKPOINT).icon(Icon.CHEVRON_DOUBLE_RIGHT);
    CommandView backwards = commands.add(Action.PREVIOUS_BREAKPOINT).icon(Icon.CHEVRON_DOUBLE_LEFT);
    return group(backwards.button(), new BreakpointMenu(debugger.breakpoints()), forwards.button());
  }

  private HBox speed() {

    Slider slider = new Slider(Playback.SLOWEST, Playback.FASTEST, 0);
    slider.setId("speed");
    slider.setAccessibleText("Speed");
    slider.setPrefWidth(80);
    slider.setMinWidth(40);
    Tips.give(slider, "Speed");
    slider.getStyleClass().add(Styles.SMALL);
    slider
        .valueProperty()
        .addListener(
            (value, before, now) -> playback.speed().set((int) Math.round(now.doubleValue())));
    playback.speed().listen((before, now) -> slider.setValue(now));
    Label times = new Label();
    times.setMinWidth(38);
    times.textProperty().bind(Fx.value(playback.speedText()));
    HBox group = group(new FontIcon(Icon.SPEEDOMETER), slider, times);
    group.setSpacing(4);
    group.setMinWidth(USE_COMPUTED_SIZE);
    return group;
  }

  private static HBox group(Node... nodes) {
    HBox group = new HBox(2, nodes);
    group.setAlignment(Pos.CENTER);
    group.setMinWidth(USE_PREF_SIZE);
    return group;
  }
}
