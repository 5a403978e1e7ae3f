package org.sightline.window.shell;

import java.util.Locale;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Tab;

/** A tab whose pane is built when it is first picked, so that the window opens sooner. */
public final class LazyTab extends Tab {
  public LazyTab(String name, Function<Tab, Node> pane) {
    super(name);
    setId("tab-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    selectedProperty()
        .addListener(
            (value, before, selected) -> {
              if (getContent() == null) {
                setContent(pane.apply(this));
              }
            });
  }
}
