package org.sightline.world.format;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Leg;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.State;
import org.sightline.world.heuristic.Formula;
import org.sightline.world.recording.GameLog;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** Writes a scenario's JSON. Keys come in the order declared, and defaults are left out. */
public final class ScenarioWriter {
  private ScenarioWriter() {}

  public static String text(Scenario scenario) {
    return JsonText.of(settings(Map.of("format", ScenarioReader.FORMAT), scenario));
  }

  private static Map<String, @Nullable Object> settings(Map<String, ?> first, Described record) {
    Map<String, @Nullable Object> object = new LinkedHashMap<String, @Nullable Object>(first);
    Described defaults = record.recordType().defaults();
    for (Key key : record.recordType().keys()) {
      Object value = json(record.valueOf(key));
      boolean wanted =
          key.type() == ValueType.Basic.TILES
              ? !Tiles.NONE.equals(record.valueOf(key))
              : key.required() || !Objects.equals(value, json(defaults.valueOf(key)));
      if (wanted) {
        object.put(key.name(), value);
      }
    }
    return object;
  }

  /** Any value that a setting may have, as a tree of maps, lists and scalars. */
  public static @Nullable Object json(@Nullable Object value) {
    if (value == null || value instanceof String || value instanceof Boolean) {
      return value;
    } else if (value instanceof Number number) {
      return number.doubleValue() + 0.0; // -0.0 is the default 0 too.
    } else if (value instanceof Enum<?> named) {
      return Settings.spelling(named);
    } else if (value instanceof Formula formula) {
      return formula.text();
    } else if (value instanceof Point point) {
      return json(List.of(point.x(), point.y()));
    } else if (value instanceof Cell cell) {
      return json(List.of(cell.x(), cell.y()));
    } else if (value instanceof Tiles tiles) {
      return IntStream.range(0, tiles.height()).mapToObj(tiles::row).toList();
    } else if (value instanceof GameLog log) {
      return log.text().lines();
    } else if (value instanceof Leg.Walk walk) {
      return Map.of("to", requireNonNull(json(walk.to())));
    } else if (value instanceof Leg.Wait wait) {
      return Map.of("wait", wait.frames());
    } else if (value instanceof State state) {
      return DecisionJson.of(state);
    } else if (value instanceof Node node) {
      return DecisionJson.of(node);
    } else if (value instanceof List<?> list) {
      return list.stream().map(entry -> requireNonNull(json(entry))).toList();
    } else if (value instanceof Behaviour behaviour) {
      return settings(Map.of("type", Settings.spelling(behaviour.type())), behaviour);
    }
    return settings(Map.of(), (Described) value);
  }
}
