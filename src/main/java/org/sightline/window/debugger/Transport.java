package org.sightline.window.debugger;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.Action;
import org.sightline.session.Stride;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.window.shell.Command;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.Tips;
import org.sightline.world.setting.Settings;

/** The buttons and keys that play and step, and the Run menu that lists them. */
public final class Transport extends HBox {
  private final Commands commands;
  private final Debugger debugger;
  private final Playback playback;
  private final Menu menu = new Menu("_Run");

  public Transport(Commands commands, Debugger debugger, Playback playback) {
    this.commands = commands;
    this.debugger = debugger;
    this.playback = playback;
    setId("transport");
    Region gap = new Region();
    setHgrow(gap, Priority.ALWAYS);
    getChildren().add(playing());
    menu.getItems().add(new SeparatorMenuItem());
    Stride.ALL.forEach(stride -> getChildren().add(stepping(stride)));
    getChildren().addAll(breaking(), gap, speed());
  }

  public Menu menu() {
    return menu;
  }

  private HBox playing() {
    Command play = listed(Action.PLAY);
    Command rewind = listed(Action.PLAY_BACKWARDS);
    Command start = listed(Action.GO_TO_START).icon(Icon.SKIP_PREVIOUS);
    Command end = listed(Action.GO_TO_END).icon(Icon.SKIP_NEXT);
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
    Command forwards = listed(stride.on()).icon(Icon.CHEVRON_RIGHT);
    Command backwards = listed(stride.back()).icon(Icon.CHEVRON_LEFT);
    Label label = new Label();
    label.textProperty().bind(Fx.value(debugger.shown().map(stride::label)));
    label.setId("stride-" + Settings.spelling(stride.size()));
    Tips.give(label, stride.meaning());
    HBox group = group(backwards.button(), label, forwards.button());
    group.getStyleClass().add("stride");
    return group;
  }

  private HBox breaking() {
    Command forwards = listed(Action.NEXT_BREAKPOINT).icon(Icon.CHEVRON_DOUBLE_RIGHT);
    Command backwards = listed(Action.PREVIOUS_BREAKPOINT).icon(Icon.CHEVRON_DOUBLE_LEFT);
    return group(backwards.button(), new BreakpointMenu(debugger.breakpoints()), forwards.button());
  }

  private HBox speed() {
    menu.getItems().add(new SeparatorMenuItem());
    listed(Action.SLOWER);
    listed(Action.FASTER);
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

  private Command listed(Action action) {
    Command command = commands.add(action);
    menu.getItems().add(command.menuItem());
    return command;
  }

  private static HBox group(Node... nodes) {
    HBox group = new HBox(2, nodes);
    group.setAlignment(Pos.CENTER);
    group.setMinWidth(USE_PREF_SIZE);
    return group;
  }
}
