package org.sightline.window.debugger;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.Stepping;
import org.sightline.session.course.ShownPanes;
import org.sightline.session.observe.Variable;
import org.sightline.trace.Narration;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.FittedType;
import org.sightline.window.shell.Fx;
import org.sightline.world.Bookmark;

/** The narration and the transport and, once More is pressed, the lanes and the other controls. */
public final class TimelinePane extends VBox {
  private static final double LINES = 2.6;

  /**
   * The narration's height and its largest type while presenting, as shares of the column's width.
   */
  private static final double HEIGHT_SHARE = 0.38;

  private static final double TYPE_SHARE = 0.055;

  private final Session session;
  private final Label narration = new Label();
  private final Lanes besideMap;

  public TimelinePane(
      Commands commands, Session session, Stepping stepping, ObservableValue<Theme> theme) {
    this.session = session;
    setId("timeline");
    narration.setId("narration");
    narration.setWrapText(true);
    narration.setMaxWidth(Double.MAX_VALUE);
    narration.setPrefWidth(0);
    ShownPanes panes = session.panes();
    Variable<Boolean> more = new Variable<>(false);
    panes.presenting().onChange(() -> more.set(false));
    Lanes wide = new Lanes(session, theme);
    wide.setId("lanes");
    Fx.shownWhen(Fx.value(more), wide);
    besideMap = new Lanes(session, theme);
    besideMap.setId("side-lanes");
    Fx.shownWhen(Fx.flag(panes.showing(Bookmark.Pane.LANES)).and(Fx.flag(more).not()), besideMap);
    // What More opens lies above the transport, which so stays under the pointer.
    VBox drawer =
        new VBox(wide, new MoreTransport(commands, session.debugger(), session.playback()));
    drawer.setId("drawer");
    getChildren()
        .addAll(
            Fx.shownWhen(Fx.value(more), drawer),
            Fx.shownWhen(Fx.value(panes.showing(Bookmark.Pane.NARRATION)), narration),
            new Transport(commands, session, stepping, theme, more));
    session.quiz().prompt().onChange(this::refresh);
    session.debugger().shown().onChange(this::refresh);
    narration
        .layoutBoundsProperty()
        .addListener((value, before, now) -> Platform.runLater(this::refresh));
    refresh();
  }

  /** The lanes that a bookmark asks for, which stand in the column beside the map. */
  public Node lanesBesideMap() {
    return besideMap;
  }

  private void refresh() {
    String question = session.quiz().prompt().get();
    narration.setText(
        question.isEmpty()
            ? Narration.unbreakable(session.debugger().moment().narration())
            : question);
    if (session.panes().presenting().get()) {
      FittedType.fit(narration, HEIGHT_SHARE * getWidth(), TYPE_SHARE * getWidth());
    } else {
      FittedType.fit(narration, narration.getHeight() / LINES);
    }
  }
}
