package org.sightline.course.homework;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.check.challenge.OwnChallenge;
import org.sightline.course.check.challenge.TankChallenge;
import org.sightline.session.edit.EditRefused;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;
import org.sightline.world.setting.Settings;

/** Reads and writes an assignment's file. */
public final class AssignmentJson {
  public static final int FORMAT = 1;

  /** Reads the scenarios and maps that an assignment names. */
  public interface Maps {
    Scenario read(String file) throws BadInput;
  }

  private AssignmentJson() {}

  public static Assignment read(JsonValue json, Maps maps) throws BadInput {
    json.requireObject(", as in {\"format\": 1, \"title\": \"Homework\", \"tasks\": []}");
    if (!json.has("tasks")) {
      throw json.fault("this is no assignment: it has no \"tasks\"");
    }
    if (json.required("format").wholeNumber() != FORMAT) {
      throw json.get("format")
          .fault(
              "this Sightline reads assignments of format "
                  + FORMAT
                  + "; a later format needs a later release");
    }
    json.allowOnly(List.of("format", "id", "title", "tasks"));
    List<Task> tasks = new ArrayList<>();
    for (JsonValue entry : atMost(json.get("tasks"), Assignment.MOST_TASKS)) {
      Task task = task(entry, maps);
      if (tasks.stream().anyMatch(other -> other.id().equals(task.id()))) {
        throw entry.get("id").fault("two tasks have the id " + Wording.quoted(task.id()));
      }
      tasks.add(task);
    }
    return new Assignment(json.has("id") ? json.get("id").text() : "", titleOf(json), tasks);
  }

  private static List<JsonValue> atMost(JsonValue list, int most) throws BadInput {
    if (list.size() > most) {
      throw list.fault(
          list.subject() + " has " + list.size() + " entries, and the limit is " + most);
    }
    return list.entries();
  }

  private static String titleOf(JsonValue json) throws BadInput {
    return json.has("title") ? json.get("title").text() : "";
  }

  private static Task task(JsonValue json, Maps maps) throws BadInput {
    json.requireObject("");
    Task.Type type = json.required("type").named(List.of(Task.Type.values()));
    List<String> keys =
        new ArrayList<>(List.of("id", "type", "title", "instructions", "points", "practice"));
    keys.addAll(
        switch (type) {
          case PATHFINDER -> List.of("cases", "rules");
          case CHALLENGE -> List.of("challenge", "scenarios");
          case TRACE, LESSON -> List.of("scenario");
        });
    json.allowOnly(keys);
    String id = json.required("id").text().strip();
    double points = json.required("points").number();
    boolean practice = json.has("practice") && json.get("practice").truth();
    String instructions = json.has("instructions") ? json.get("instructions").text() : "";
    refuse(json.get("id"), Task.objectionToId(id));
    refuse(json.get("points"), Task.objectionToPoints(points));
    refuse(json.get("instructions"), Task.objectionToInstructions(instructions));
    if (type == Task.Type.CHALLENGE) {
      return new CodeTask(id, titleOf(json), points, challenge(json, maps))
          .withInstructions(instructions);
    }
    if (type == Task.Type.PATHFINDER) {
      ChosenRules rules = json.has("rules") ? RulesJson.read(json.get("rules")) : ChosenRules.NONE;
      List<CodeTask.Case> cases = new ArrayList<>();
      if (json.has("cases")) {
        for (JsonValue entry : atMost(json.get("cases"), CodeTask.MOST_CASES)) {
          cases.add(testCase(entry, rules, maps));
        }
      }
      return new CodeTask(id, titleOf(json), instructions, points, cases, rules, null);
    }
    JsonValue file = json.required("scenario");
    QuestionTask task =
        new QuestionTask(
            id,
            type,
            titleOf(json),
            instructions,
            points,
            file.text(),
            scenario(file, maps),
            practice);
    String cannot = Wording.quoted(task.file()) + " cannot be a " + Settings.spelling(type);
    refuse(file, task.objection().map(why -> cannot + " task: " + why));
    return task;
  }

  private static TankChallenge challenge(JsonValue task, Maps maps) throws BadInput {
    if (task.has("challenge") == task.has("scenarios") || task.get("challenge").size() > 0) {
      throw task.fault(
          "a challenge task has either \"challenge\", with the name of a built-in challenge, or"
              + " \"scenarios\", with a list of your own");
    }
    if (task.has("challenge")) {
      return task.get("challenge").named(List.of(Challenge.values()));
    }
    List<ChallengeScenario> scenarios = new ArrayList<>();
    for (JsonValue entry : atMost(task.get("scenarios"), OwnChallenge.MOST_SCENARIOS)) {
      scenarios.add(challengeScenario(entry, maps));
    }
    if (scenarios.isEmpty()) {
      throw task.get("scenarios").fault("\"scenarios\" needs at least one entry");
    }
    return new OwnChallenge(scenarios);
  }

  private static ChallengeScenario challengeScenario(JsonValue json, Maps maps) throws BadInput {
    json.requireObject(
        ", as in {\"scenario\": \"maze.json\", \"goal\": \"arrive\", \"frames\": 600}");
    json.allowOnly(List.of("scenario", "goal", "frames"));
    JsonValue file = json.required("scenario");
    ChallengeScenario read =
        new ChallengeScenario(
            file.text(),
            scenario(file, maps),
            json.required("goal").named(List.of(ChallengeScenario.Goal.values())),
            json.required("frames").wholeNumber());
    refuse(json.get("frames"), ChallengeScenario.objectionToFrames(read.frames()));
    refuse(file, read.objection().map(read::refusal));
    return read;
  }

  private static CodeTask.Case testCase(JsonValue json, ChosenRules rules, Maps maps)
      throws BadInput {
    json.requireObject("");
    json.allowOnly(List.of("map", "from", "to", "moves", "mostExpansions"));
    Integer moves = RulesJson.moves(json);
    Integer most = json.has("mostExpansions") ? json.get("mostExpansions").wholeNumber() : null;
    if (most != null && most < 1) {
      throw json.get("mostExpansions").fault("\"mostExpansions\" must be 1 or more");
    }
    try {
      return CodeTask.Case.of(
              json.required("map").text(),
              scenario(json.get("map"), maps),
              json.required("from").cell(),
              json.required("to").cell(),
              moves,
              most)
          .under(rules);
    } catch (EditRefused refusal) {
      throw json.fault("this case cannot be searched: " + refusal.getMessage());
    }
  }

  private static Scenario scenario(JsonValue file, Maps maps) throws BadInput {
    String name = file.text();
    try {
      return maps.read(name);
    } catch (BadInput bad) {
      throw file.fault(String.valueOf(bad.getMessage()));
    }
  }

  private static void refuse(JsonValue place, Optional<String> objection) throws BadInput {
    if (objection.isPresent()) {
      throw place.fault(objection.get());
    }
  }

  public static String text(Assignment assignment) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("format", FORMAT);
    if (!assignment.id().isEmpty()) {
      tree.put("id", assignment.id());
    }
    tree.put("title", assignment.title());
    tree.put("tasks", assignment.tasks().stream().map(AssignmentJson::tree).toList());
    return JsonText.of(tree);
  }

  private static Map<String, Object> tree(Task task) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("id", task.id());
    tree.put("type", Settings.spelling(task.type()));
    if (!task.title().isEmpty()) {
      tree.put("title", task.title());
    }
    tree.put("points", task.points());
    if (!task.instructions().isEmpty()) {
      tree.put("instructions", task.instructions());
    }
    if (task instanceof CodeTask code && code.challenge() instanceof Challenge builtIn) {
      tree.put("challenge", builtIn.toString());
    } else if (task instanceof CodeTask code && code.challenge() != null) {
      tree.put("scenarios", code.scenarios().stream().map(AssignmentJson::tree).toList());
    } else if (task instanceof CodeTask code) {
      if (!code.rules().equals(ChosenRules.NONE)) {
        tree.put("rules", RulesJson.tree(code.rules()));
      }
      tree.put("cases", code.cases().stream().map(AssignmentJson::tree).toList());
    } else if (task instanceof QuestionTask questions) {
      tree.put("scenario", questions.file());
      if (questions.practice()) {
        tree.put("practice", true);
      }
    }
    return tree;
  }

  private static Map<String, Object> tree(ChallengeScenario each) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("scenario", each.file());
    tree.put("goal", Settings.spelling(each.goal()));
    tree.put("frames", each.frames());
    return tree;
  }

  private static Map<String, Object> tree(CodeTask.Case each) {
    TestCase search = each.search();
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("map", each.file());
    tree.put("from", List.of(search.start().x(), search.start().y()));
    tree.put("to", List.of(search.goal().x(), search.goal().y()));
    if (each.hasOwnMoves()) {
      tree.put("moves", search.moves());
    }
    if (each.mostExpansions() != null) {
      tree.put("mostExpansions", each.mostExpansions());
    }
    return tree;
  }
}
