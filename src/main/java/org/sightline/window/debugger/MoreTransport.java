package org.sightline.window.debugger;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.Action;
import org.sightline.session.Stepping;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.Tips;

/** The ways of moving in time that the transport keeps one click away. */
final class MoreTransport extends HBox {
  private final Playback playback;

  MoreTransport(Commands commands, Debugger debugger, Playback playback) {
    this.playback = playback;
    setId("more-transport");
    CommandView rewind = commands.add(Action.PLAY_BACKWARDS).icon(Icon.REWIND);
    playback
        .state()
        .listen(
            (before, now) ->
                rewind.icon(now == Playback.State.BACKWARDS ? Icon.PAUSE : Icon.REWIND));
    Label skip = new Label("skip");
    Tips.give(skip, Stepping.SKIP_HELP);
    Region gap = new Region();
    setHgrow(gap, Priority.ALWAYS);
    getChildren()
        .addAll(
            group(
                commands.add(Action.GO_TO_START).icon(Icon.SKIP_PREVIOUS).button(),
                rewind.button(),
                commands.add(Action.GO_TO_END).icon(Icon.SKIP_NEXT).button()),
            group(
                commands.add(Action.PREVIOUS_PART).icon(Icon.CHEVRON_LEFT).button(),
                skip,
                commands.add(Action.NEXT_PART).icon(Icon.CHEVRON_RIGHT).button()),
            group(
                commands.add(Action.PREVIOUS_BREAKPOINT).icon(Icon.CHEVRON_DOUBLE_LEFT).button(),
                new BreakpointMenu(debugger.breakpoints()),
                commands.add(Action.NEXT_BREAKPOINT).icon(Icon.CHEVRON_DOUBLE_RIGHT).button()),
            gap,
            speed());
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
