package org.sightline.world.heuristic;

import java.util.List;
import java.util.function.UnaryOperator;
import org.sightline.geometry.Point;
import org.sightline.world.GraphSearch;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.decision.HasActions;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;

/** Changes where the landmarks of a tank or of a graph's search are put by hand. */
public final class PlacedLandmarks {
  private PlacedLandmarks() {}

  /** Returns a copy with the points of every search that uses landmarks changed, however deep. */
  public static <T extends Described> T changed(T record, UnaryOperator<List<Point>> change) {
    Object settings = record instanceof GraphSearch search ? search.options() : record;
    T result = record;
    for (Key key : record.recordType().keys()) {
      Object value = record.valueOf(key);
      if (key.name().equals("landmarksAt")
          && settings instanceof Pathfind options
          && options.heuristic() == Heuristic.LANDMARKS) {
        result = key.changedIn(result, change.apply(options.landmarksAt()));
      } else if (value != null) {
        result = key.changedIn(result, within(value, change));
      }
    }
    return result;
  }

  /** Returns a copy in which each landmark has moved with the ground or the node under it. */
  public static <T extends Described> T moved(T record, UnaryOperator<Point> move) {
    return changed(record, points -> points.stream().map(move).toList());
  }

  private static Object within(Object value, UnaryOperator<List<Point>> change) {
    if (value instanceof List<?> list) {
      return list.stream().map(each -> within(each, change)).toList();
    }
    if (value instanceof HasActions part) {
      return part.withActions(action -> changed(action, change));
    }
    return value instanceof Described inner ? changed(inner, change) : value;
  }
}
