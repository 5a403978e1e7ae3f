package org.sightline.world.graph;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Limits;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** A node of a drawn graph. */
@SettingsRecord
public record GraphNode(
    @Setting(label = "Id", help = "Its name, which may be any text.", required = true) String id,
    @Setting(
            label = "h",
            help = "The estimate of the cost from it to a goal.",
            min = 0,
            max = Limits.GRAPH_COST)
        double h,
    @Setting(label = "At", help = "Where it is drawn.", unit = "px", absent = "laid out")
        @Nullable Point at)
    implements GraphNodeSettings {
  public static final GraphNode DEFAULTS = new GraphNode("", 0, null);

  public static GraphNode named(String id) {
    return DEFAULTS.withId(id);
  }

  /** Returns where the node is drawn, which is the origin until the node has been laid out. */
  public Point position() {
    return at == null ? new Point(0, 0) : at;
  }
}
