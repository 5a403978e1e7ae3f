package org.sightline.topic.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.RecordedSide;
import org.sightline.geometry.Box;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.trace.Narration;

/** Which role colours each node of a search at one step. */
public final class SearchStates {
  private SearchStates() {}

  /** Gives a node's role, or null if the node has none or the role's layer is hidden. */
  public interface Colouring {
    @Nullable Role at(int node);
  }

  /**
   * Returns a colouring for each side, to be drawn in order, and lists their layers in the legend.
   */
  public static List<Colouring> of(Sketch sketch, RecordedSearch search, int step) {
    List<Colouring> all = new ArrayList<>();
    for (RecordedSide side : search.sides()) {
      boolean forward = all.isEmpty();
      Role closedRole = forward ? SearchRoles.CLOSED : SearchRoles.CLOSED_BACKWARD;
      Role open = shown(sketch, search, forward ? Roles.OPEN : SearchRoles.OPEN_BACKWARD);
      Role closed = shown(sketch, search, side.holdsPaths() ? SearchRoles.EXPANDED : closedRole);
      Role earlier =
          search.query().options().algorithm().deepens()
              ? shown(sketch, search, SearchRoles.EARLIER)
              : null;
      RecordedSide.States states = side.statesAt(step);
      all.add(
          node ->
              switch (states.at(node)) {
                case UNSEEN -> null;
                case OPEN -> open;
                case CLOSED -> closed;
                case EARLIER -> earlier;
              });
    }
    return all;
  }

  /** Returns the stronger colour that stands in for a role where a node is only a dot. */
  public static Role small(Role role, Role open, Role closed) {
    if (role.layer() == Roles.OPEN_LAYER) {
      return open;
    }
    return role == SearchRoles.CLOSED_BACKWARD ? SearchRoles.FAR_BACKWARD : closed;
  }

  private static @Nullable Role shown(Sketch sketch, RecordedSearch search, Role role) {
    // Nodes on the map are dots with other roles, which the legend finds by itself while they show.
    if (!(search.query() instanceof PointQuery && sketch.shows(role))) {
      sketch.offer(role);
    }
    return sketch.shows(role) ? role : null;
  }

  /**
   * Writes the limits so far and the count of repeats, for a search that may expand a node again.
   */
  public static void repeatedWork(Sketch sketch, RecordedSearch search, int step) {
    RecordedSide side = search.sides().get(0);
    if (!side.holdsPaths()) {
      return;
    }
    int round = side.roundAt(step);
    String limits =
        round < 0
            ? ""
            : "limit "
                + (round > 3 ? "… → " : "")
                + side.limits().subList(Math.max(0, round - 3), round + 1).stream()
                    .map(Narration::exact)
                    .collect(Collectors.joining(" → "))
                + " · ";
    Box view = sketch.viewport().visible();
    boolean narrow = view.width() < sketch.px(480);
    sketch
        .labels()
        .addBanner(
            Tags.NOTE,
            limits
                + search.expandedBy(step)
                + " expanded, "
                + side.repeatsBy(step)
                + (narrow ? " again" : " of them again"),
            13);
  }
}
