package org.sightline.topic.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Viewport;
import org.sightline.topic.search.SearchStates;
import org.sightline.world.graph.IndexedGraph;

/** Draws a graph that is too large for shapes as an image, with edges in the search's colours. */
final class GraphPixels {
  private final Box view;
  private final double scale;
  private final int width;
  private final int height;
  private final @Nullable Role[] pixels;

  private GraphPixels(Viewport viewport) {
    view = viewport.visible();
    scale = viewport.scale();
    width = Math.max(1, (int) Math.round(view.width() * scale));
    height = Math.max(1, (int) Math.round(view.height() * scale));
    pixels = new Role[width * height];
  }

  static Mark.Pixels of(
      IndexedGraph graph, Viewport viewport, List<SearchStates.Colouring> states) {
    GraphPixels image = new GraphPixels(viewport);
    @Nullable Role[] roles = new Role[graph.size()];
    for (SearchStates.Colouring side : states) {
      for (int node = 0; node < roles.length; node++) {
        Role role = side.at(node);
        if (role != null) {
          roles[node] = SearchStates.small(role, GraphRoles.FAR_OPEN, GraphRoles.FAR_CLOSED);
        }
      }
    }
    for (int edge = 0; edge < graph.edgeCount(); edge++) {
      int from = graph.from(edge);
      int to = graph.to(edge);
      Role role = roles[from];
      image.line(
          graph.x(from),
          graph.y(from),
          graph.x(to),
          graph.y(to),
          role == null || role != roles[to] ? GraphRoles.FAR_EDGE : role);
    }
    for (int node = 0; node < roles.length; node++) {
      Role role = roles[node];
      image.dot(
          graph.x(node),
          graph.y(node),
          role == GraphRoles.FAR_OPEN ? 1 : 0,
          role == null ? GraphRoles.FAR_EDGE : role);
    }
    return new Mark.Pixels(
        image.view, image.width, image.height, (x, y) -> image.pixels[y * image.width + x]);
  }

  /** Draws an edge. A long edge is dotted, which bounds the work. */
  private void line(double fromX, double fromY, double toX, double toY, Role role) {
    if (Math.max(fromX, toX) < view.left()
        || Math.min(fromX, toX) > view.right()
        || Math.max(fromY, toY) < view.top()
        || Math.min(fromY, toY) > view.bottom()) {
      return;
    }
    int steps =
        (int) Math.min(48, scale * Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)) + 1);
    for (int i = 1; i < steps; i++) {
      dot(fromX + (toX - fromX) * i / steps, fromY + (toY - fromY) * i / steps, 0, role);
    }
  }

  private void dot(double mapX, double mapY, int reach, Role role) {
    int x = (int) Math.floor((mapX - view.left()) * scale);
    int y = (int) Math.floor((mapY - view.top()) * scale);
    if (x < reach || y < reach || x >= width - reach || y >= height - reach) {
      return;
    }
    for (int row = y - reach; row <= y + reach; row++) {
      for (int at = row * width + x - reach; at <= row * width + x + reach; at++) {
        // The frontier shows through all else, and the search through the plain graph.
        if (pixels[at] != GraphRoles.FAR_OPEN
            && (role != GraphRoles.FAR_EDGE || pixels[at] == null)) {
          pixels[at] = role;
        }
      }
    }
  }
}
