package org.sightline.window.shell;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import org.sightline.session.panes.Panel;

/** A tab whose pane is built when it is first picked, so that the window opens sooner. */
public final class LazyTab extends Tab {
  public LazyTab(Panel.Name name, Function<Tab, Node> pane) {
    super(name.title());
    setId("tab-" + name.id());
    selectedProperty()
        .addListener(
            (value, before, selected) -> {
              if (getContent() == null) {
                setContent(pane.apply(this));
              }
            });
  }
}
