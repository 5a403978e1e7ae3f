package org.sightline.window.debugger;

import javafx.scene.control.Label;
import org.sightline.session.Session;
import org.sightline.session.observe.Observable;
import org.sightline.window.shell.Fx;

/** The strip beside the map that warns when a search may miss the cheapest path. */
public final class CaveatLabel extends Label {
  public CaveatLabel(Session session) {
    setId("caveat");
    setWrapText(true);
    setMinHeight(USE_PREF_SIZE);
    setMouseTransparent(true);
    textProperty()
        .bind(
            Fx.value(
                Observable.derived(
                    session::caveat, session.debugger().shown(), session.quiz().prompt())));
    visibleProperty().bind(textProperty().isNotEmpty());
    managedProperty().bind(visibleProperty());
    setMaxWidth(Double.MAX_VALUE);
  }
}
