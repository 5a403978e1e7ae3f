package org.sightline.window.block;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.layout.Pane;

/**
 * Keeps a pane's children in step with a list of blocks or controls, reusing every view that still
 * fits.
 */
final class ViewList<T> {
  private final Pane parent;
  private final Function<T, Object> identity;
  private final Function<T, View<T>> make;
  private final List<Object> identities = new ArrayList<>();
  private final List<View<T>> views = new ArrayList<>();

  /** A view is reused for whatever has the same {@code identity} in the same place. */
  ViewList(Pane parent, Function<T, Object> identity, Function<T, View<T>> make) {
    this.parent = parent;
    this.identity = identity;
    this.make = make;
  }

  List<View<T>> views() {
    return views;
  }

  void show(List<T> all) {
    for (int i = 0; i < all.size(); i++) {
      Object wanted = identity.apply(all.get(i));
      if (i == views.size() || !identities.get(i).equals(wanted)) {
        replace(i, wanted, make.apply(all.get(i)));
      }
      views.get(i).show(all.get(i));
    }
    parent.getChildren().remove(all.size(), views.size());
    identities.subList(all.size(), views.size()).clear();
    views.subList(all.size(), views.size()).clear();
  }

  private void replace(int index, Object wanted, View<T> view) {
    if (index < views.size()) {
      identities.remove(index);
      views.remove(index);
      parent.getChildren().remove(index);
    }
    identities.add(index, wanted);
    views.add(index, view);
    parent.getChildren().add(index, view.node());
  }
}
