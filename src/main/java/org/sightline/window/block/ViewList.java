package org.sightline.window.block;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Keeps a pane's children in step with a list of blocks or controls, reusing every view that still
 * fits.
 */
final class ViewList<T> {
  private final Pane parent;
  private final Function<T, Object> identity;
  private final Function<T, View<T>> make;
  private Map<Object, View<T>> byKey = Map.of();

  /**
   * A view is reused for whatever has the same {@code identity}: the first for the first, and so
   * on.
   */
  ViewList(Pane parent, Function<T, Object> identity, Function<T, View<T>> make) {
    this.parent = parent;
    this.identity = identity;
    this.make = make;
  }

  List<View<T>> views() {
    return List.copyOf(byKey.values());
  }

  void show(List<T> all) {
    Map<Object, Integer> counts = new HashMap<>();
    Map<Object, View<T>> wanted = new LinkedHashMap<>();
    for (T described : all) {
      Object kind = identity.apply(described);
      Object key = List.of(kind, counts.merge(kind, 1, Integer::sum));
      View<T> kept = byKey.get(key);
      wanted.put(key, kept == null ? make.apply(described) : kept);
    }
    byKey = wanted;
    List<View<T>> views = views();
    arrange(views.stream().map(View::node).toList());
    for (int i = 0; i < all.size(); i++) {
      views.get(i).show(all.get(i));
    }
  }

  /** Leaves the nodes that stay where they are, since a node that is taken out loses the focus. */
  private void arrange(List<Node> nodes) {
    List<Node> children = parent.getChildren();
    children.retainAll(new HashSet<>(nodes));
    for (int i = 0; i < nodes.size(); i++) {
      if (i == children.size() || !children.get(i).equals(nodes.get(i))) {
        children.remove(nodes.get(i));
        children.add(i, nodes.get(i));
      }
    }
  }
}
