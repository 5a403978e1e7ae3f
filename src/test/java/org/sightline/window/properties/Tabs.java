package org.sightline.window.properties;

import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TabPane;
import org.sightline.window.MainWindow;

/** Brings a pane to the front. */
final class Tabs {
  private Tabs() {}

  static void reveal(MainWindow window, String id) {
    Parent root = window.map().getScene().getRoot();
    for (Node node : root.lookupAll(".tab-pane")) {
      TabPane tabs = (TabPane) node;
      tabs.getTabs().stream()
          .filter(tab -> id.equals(tab.getId()))
          .forEach(tabs.getSelectionModel()::select);
    }
    root.applyCss();
    root.layout();
  }
}
