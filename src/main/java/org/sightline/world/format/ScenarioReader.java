package org.sightline.world.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Leg;
import org.sightline.world.Limits;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.recording.LogReader;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.recording.GameLog;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.ValueType;

/**
 * Reads a scenario's JSON. The keys, their types and their defaults come from each {@link
 * RecordType}.
 */
public final class ScenarioReader {
  /** The version of the file format that this release writes. It reads the earlier ones too. */
  public static final int FORMAT = 2;

  private ScenarioReader() {}

  public static Scenario read(JsonValue file) throws BadInput {
    JsonValue root = formatOf(file) == 1 ? FormatOne.migrated(file) : file;
    if (root.has("tasks")) {
      throw root.fault(
          "this is an assignment and not a scenario; open it with Teach › Homework, or give it to"
              + " assign or mark");
    }
    Scenario scenario = settings(root, Scenario.SETTINGS, "format");
    if (!root.has("tiles")) {
      if (scenario.graph() == null && scenario.recording() == null) {
        throw root.fault("the file needs the key \"tiles\", or a \"graph\"");
      }
      scenario = scenario.withTiles(Tiles.NONE);
    }
    Optional<Problem> problem = ScenarioCheck.firstProblem(scenario);
    if (problem.isPresent()) {
      throw root.source().fault(problem.get().place(), 0, problem.get().cause());
    }
    return scenario;
  }

  /** Returns the format's version. It is read first, since a newer format explains unknown keys. */
  private static int formatOf(JsonValue root) throws BadInput {
    root.requireObject("");
    if (!root.has("format")) {
      throw root.fault("the key \"format\" is missing; a scenario has \"format\": " + FORMAT);
    }
    JsonValue format = root.get("format");
    double version = format.number();
    if (version != 1 && version != FORMAT) {
      throw format.fault(
          "\"format\" is "
              + JsonText.number(version)
              + (version > FORMAT
                  ? ", which needs a newer Sightline; this one reads formats 1 and "
                  : ", but must be 1 or ")
              + FORMAT);
    }
    return (int) version;
  }

  /** Reads a settings record from an object that may also hold the other keys given. */
  public static <T extends Described> T settings(
      JsonValue json, RecordType<T> type, String... otherKeys) throws BadInput {
    json.requireObject("");
    List<Key> keys = type.keys();
    json.allowOnly(Stream.concat(keys.stream().map(Key::name), Stream.of(otherKeys)).toList());
    T record = type.defaults();
    for (Key key : keys) {
      if (json.has(key.name()) || key.required()) {
        JsonValue given = json.required(key.name());
        boolean absent =
            given.tree() == null ? key.isOptional() : NamedValues.meansAbsent(key, given.asText());
        Object value = absent ? null : value(given, key.type());
        record = key.changedIn(record, value);
      }
    }
    return record;
  }

  static Object value(JsonValue json, ValueType type) throws BadInput {
    if (type instanceof ValueType.Basic basic) {
      return switch (basic) {
        case TEXT -> json.text();
        case FLAG -> json.truth();
        case WHOLE_NUMBER -> json.wholeNumber();
        case NUMBER -> json.number();
        case POINT -> point(json);
        case CELL -> json.cell();
        case TILES -> tiles(json);
        case ESTIMATE -> estimate(json);
        case LEG -> leg(json);
        case LINES -> lines(json);
        case STATE -> DecisionJson.state(json);
        case NODE -> DecisionJson.node(json);
      };
    } else if (type instanceof ValueType.Named named) {
      return json.named(named.choices());
    } else if (type instanceof ValueType.ListOf list) {
      List<Object> values = new ArrayList<>();
      for (JsonValue entry : json.entries()) {
        Cancellation.check();
        values.add(value(entry, list.entry()));
      }
      return List.copyOf(values);
    } else if (type instanceof ValueType.AnyBehaviour any) {
      json.requireObject(", as in { \"type\": \"pathfind\" }");
      return settings(json, json.required("type").named(any.choices()).settings(), "type");
    }
    return settings(json, (RecordType<?>) type);
  }

  private static Estimate estimate(JsonValue json) throws BadInput {
    try {
      return NamedValues.estimate(json.text());
    } catch (IllegalArgumentException unreadable) {
      throw json.fault(
          json.subject()
              + " cannot be "
              + Wording.quoted(json.text())
              + "; "
              + unreadable.getMessage());
    }
  }

  private static Point point(JsonValue json) throws BadInput {
    List<JsonValue> pair = json.pair();
    return new Point(pair.get(0).number(), pair.get(1).number());
  }

  private static Leg leg(JsonValue json) throws BadInput {
    json.requireObject(", as in { \"to\": [48, 48] } or { \"wait\": 60 }");
    json.allowOnly(List.of("to", "wait"));
    if (json.has("to") == json.has("wait")) {
      throw json.fault(json.subject() + " needs exactly one of \"to\" and \"wait\"");
    }
    return json.has("to")
        ? new Leg.Walk(point(json.get("to")))
        : new Leg.Wait(json.get("wait").wholeNumber());
  }

  private static GameLog lines(JsonValue json) throws BadInput {
    List<String> lines = new ArrayList<>();
    for (JsonValue line : json.entries()) {
      lines.add(line.text());
    }
    try {
      return lines.isEmpty()
          ? GameLog.EMPTY
          : LogReader.read("the recording", String.join("\n", lines));
    } catch (BadInput bad) {
      throw json.fault(String.valueOf(bad.getMessage()));
    }
  }

  private static Tiles tiles(JsonValue json) throws BadInput {
    if (json.size() > Limits.TILES_A_SIDE) {
      throw json.fault(Wording.overLimit(json.size(), "rows", Limits.TILES_A_SIDE));
    }
    TileRows rows = TileRows.ofScenario();
    for (JsonValue row : json.entries()) {
      // The 1 steps over the opening quote.
      rows.add(row.text(), (x, cause) -> json.source().fault(row.pointer(), 1 + x, cause));
    }
    if (rows.count() == 0) {
      throw json.fault("\"tiles\" is empty: it needs at least one row");
    }
    return rows.tiles();
  }
}
