package org.sightline.course.homework;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.challenge.Challenge;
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
    String subject =
        switch (type) {
          case PATHFINDER -> "cases";
          case CHALLENGE -> "challenge";
          case TRACE, LESSON -> "scenario";
        };
    json.allowOnly(List.of("id", "type", "title", "points", "practice", subject));
    String id = json.required("id").text().strip();
    double points = json.required("points").number();
    boolean practice = json.has("practice") && json.get("practice").truth();
    refuse(json.get("id"), Task.objectionToId(id));
    refuse(json.get("points"), Task.objectionToPoints(points));
    if (type == Task.Type.CHALLENGE) {
      Challenge challenge = json.required("challenge").named(List.of(Challenge.values()));
      return new CodeTask(id, titleOf(json), points, List.of(), challenge);
    }
    if (type == Task.Type.PATHFINDER) {
      List<CodeTask.Case> cases = new ArrayList<>();
      if (json.has("cases")) {
        for (JsonValue entry : atMost(json.get("cases"), CodeTask.MOST_CASES)) {
          cases.add(testCase(entry, maps));
        }
      }
      return new CodeTask(id, titleOf(json), points, cases);
    }
    JsonValue file = json.required("scenario");
    QuestionTask task =
        new QuestionTask(
            id, type, titleOf(json), points, file.text(), scenario(file, maps), practice);
    String cannot = Wording.quoted(task.file()) + " cannot be a " + Settings.spelling(type);
    refuse(file, task.objection().map(why -> cannot + " task: " + why));
    return task;
  }

  private static CodeTask.Case testCase(JsonValue json, Maps maps) throws BadInput {
    json.requireObject("");
    json.allowOnly(List.of("map", "from", "to", "moves", "mostExpansions"));
    int moves = json.has("moves") ? json.get("moves").wholeNumber() : 8;
    if (moves != 4 && moves != 8) {
      throw json.get("moves").fault("\"moves\" must be 4 or 8");
    }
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
          most);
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
    if (task instanceof CodeTask code && code.challenge() != null) {
      tree.put("challenge", code.challenge().toString());
    } else if (task instanceof CodeTask code) {
      tree.put("cases", code.cases().stream().map(AssignmentJson::tree).toList());
    } else if (task instanceof QuestionTask questions) {
      tree.put("scenario", questions.file());
      if (questions.practice()) {
        tree.put("practice", true);
      }
    }
    return tree;
  }

  private static Map<String, Object> tree(CodeTask.Case each) {
    TestCase search = each.search();
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("map", each.file());
    tree.put("from", List.of(search.start().x(), search.start().y()));
    tree.put("to", List.of(search.goal().x(), search.goal().y()));
    if (search.moves() != 8) {
      tree.put("moves", search.moves());
    }
    if (each.mostExpansions() != null) {
      tree.put("mostExpansions", each.mostExpansions());
    }
    return tree;
  }
}
