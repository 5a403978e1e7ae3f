package org.sightline.window.debugger;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.sightline.scene.Theme;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.Stepping;
import org.sightline.session.block.Block;
import org.sightline.session.debugger.Playback;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Variable;
import org.sightline.window.block.BlocksView;
import org.sightline.window.block.Surround;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;

/** Back, play and forward, the size of a step, and one scrubber. */
public final class Transport extends HBox {
  private final Stepping stepping;
  private final Scrubber scrubber;
  private final BlocksView size;

  Transport(
      Commands commands,
      Session session,
      Stepping stepping,
      ObservableValue<Theme> theme,
      Variable<Boolean> more) {
    this.stepping = stepping;
    setId("transport");
    scrubber = new Scrubber(stepping);
    setHgrow(scrubber, Priority.ALWAYS);
    size = new BlocksView(new Surround(session.selection().hovered(), theme, this::refresh));
    Tooltip.install(size, new Tooltip(Stepping.HELP));
    ToggleButton opener =
        commands.add(Command.toggle("more", Stepping.MORE_HELP, more)).toggleButton();
    opener.setText("More");
    BooleanExpression roomy = Fx.flag(session.panes().presenting()).not();
    getChildren()
        .addAll(
            commands.add(stepping.back()).icon(Icon.CHEVRON_LEFT).button(),
            playButton(commands.add(Action.PLAY), session.playback()),
            commands.add(stepping.forward()).icon(Icon.CHEVRON_RIGHT).button(),
            Fx.shownWhen(roomy, size),
            scrubber,
            Fx.shownWhen(roomy, opener));
    List.of(session.debugger().shown(), session.debugger().overview(), stepping.chosen())
        .forEach(source -> source.onChange(this::refresh));
    refresh();
  }

  private static Button playButton(CommandView play, Playback playback) {
    Button button = play.button();
    button.getStyleClass().add(Styles.ACCENT);
    Runnable dress =
        () -> {
          play.icon(playback.isPaused() ? Icon.PLAY : Icon.PAUSE);
          button.setText(playback.isPaused() ? "Play" : "Pause");
        };
    playback.state().onChange(dress);
    dress.run();
    return button;
  }

  private void refresh() {
    size.show(List.of(Block.controls(stepping.chooser())));
    scrubber.refresh();
  }
}
