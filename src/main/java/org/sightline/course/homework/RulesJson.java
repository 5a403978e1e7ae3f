package org.sightline.course.homework;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;

/** Reads and writes the {@code rules} of a pathfinder task. */
final class RulesJson {
  private RulesJson() {}

  static ChosenRules read(JsonValue json) throws BadInput {
    json.requireObject(", as in {\"moves\": 4, \"costs\": false}");
    json.allowOnly(List.of("moves", "cutsCorners", "diagonal", "costs"));
    return new ChosenRules(
        moves(json), truth(json, "cutsCorners"), diagonal(json), truth(json, "costs"));
  }

  /** Reads the {@code moves} of the rules or of a case. Returns null if the key is left out. */
  static @Nullable Integer moves(JsonValue json) throws BadInput {
    if (!json.has("moves")) {
      return null;
    }
    int moves = json.get("moves").wholeNumber();
    if (moves != 4 && moves != 8) {
      throw json.get("moves").fault("\"moves\" must be 4 or 8");
    }
    return moves;
  }

  private static @Nullable Double diagonal(JsonValue json) throws BadInput {
    if (!json.has("diagonal")) {
      return null;
    }
    JsonValue length = json.get("diagonal");
    return ChosenRules.diagonalOf(length.number())
        .orElseThrow(() -> length.fault("\"diagonal\" must be 1, or 1.414 for √2"));
  }

  private static @Nullable Boolean truth(JsonValue json, String key) throws BadInput {
    return json.has(key) ? json.get(key).truth() : null;
  }

  /** Returns the rules that are chosen. Stored versions are made from this tree. */
  static Map<String, Object> tree(ChosenRules rules) {
    Map<String, Object> tree = new LinkedHashMap<>();
    if (rules.moves() != null) {
      tree.put("moves", rules.moves());
    }
    if (rules.cutsCorners() != null) {
      tree.put("cutsCorners", rules.cutsCorners());
    }
    if (rules.diagonal() != null) {
      tree.put("diagonal", ChosenRules.written(rules.diagonal()));
    }
    if (rules.costs() != null) {
      tree.put("costs", rules.costs());
    }
    return tree;
  }
}
