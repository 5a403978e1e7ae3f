package org.sightline.topic.search.landmark;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.world.GraphSearch;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.decision.HasActions;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;

/** Changes where the landmarks of a tank or of a graph's search are put by hand. */
final class PlacedLandmarks {
  private PlacedLandmarks() {}

  /** Returns a copy in which every search with landmarks has them here, however deeply it lies. */
  static <T extends Described> T in(T record, List<Point> points) {
    T result = record;
    for (Key key : record.recordType().keys()) {
      Object value = record.valueOf(key);
      if (value != null) {
        result = key.changedIn(result, isOfLandmarks(record, key) ? points : within(value, points));
      }
    }
    return result;
  }

  private static boolean isOfLandmarks(Described record, Key key) {
    Object settings = record instanceof GraphSearch search ? search.options() : record;
    return key.name().equals("landmarksAt")
        && settings instanceof Pathfind options
        && options.heuristic() == Heuristic.LANDMARKS;
  }

  private static Object within(Object value, List<Point> points) {
    if (value instanceof List<?> list) {
      return list.stream().map(each -> within(each, points)).toList();
    }
    if (value instanceof HasActions part) {
      return part.withActions(action -> in(action, points));
    }
    return value instanceof Described inner ? in(inner, points) : value;
  }
}
