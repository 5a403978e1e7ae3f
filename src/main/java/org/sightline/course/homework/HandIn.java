package org.sightline.course.homework;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.sightline.api.Cell;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.session.question.Prediction;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;
import org.sightline.world.graph.NodeName;

/**
 * The one file that a student hands in. It holds answers and code, and no score.
 *
 * @param assignment the assignment's title
 * @param identity the assignment's id, or its title if it has no id
 * @param saved when the file was saved, in seconds since 1970
 * @param tasks the work on each task, by the task's id
 */
public record HandIn(
    String assignment, String identity, String student, double saved, Map<String, Work> tasks) {
  public static final int LONGEST_ID = 64;
  private static final String MARK = "sightlineHandIn";
  private static final int FORMAT = 1;

  /**
   * A student's work on one task.
   *
   * @param version the digest of the questions that were answered. For code, it is the task's
   *     digest if the page gave the code full points, and otherwise empty
   */
  public record Work(String version, List<Prediction.Answer> answers, String python) {
    public static final Work NONE = new Work("", List.of(), "");

    public boolean isEmpty() {
      return answers.isEmpty() && python.isBlank();
    }
  }

  /** Returns the hand-in of a student who has not begun. */
  public static HandIn blank(Assignment assignment, String student) {
    return new HandIn(assignment.title(), assignment.identity(), student, 0, Map.of());
  }

  public boolean isEmpty() {
    return tasks.values().stream().allMatch(Work::isEmpty);
  }

  /**
   * A file that names no id was written when the assignment had none, and is known by its title.
   */
  public boolean isFor(Assignment other) {
    return identity.equals(other.identity())
        || (identity.equals(assignment) && assignment.equals(other.title()));
  }

  /** Drops spaces and capitals, so that " S 123" and "s123" are one student with one variant. */
  public static String plainId(String typed) {
    return StringUtils.deleteWhitespace(typed).toLowerCase(Locale.ROOT);
  }

  /** Returns the text as it is spelled in the name of a file that the page downloads. */
  public static String inFileName(String text) {
    return text.strip().toLowerCase(Locale.ROOT).replaceAll("[\\s/\\\\:*?\"<>|,.&#%]+", "-");
  }

  public Work workOn(Task task) {
    return tasks.getOrDefault(task.id(), Work.NONE);
  }

  public HandIn with(Task task, Work work) {
    Map<String, Work> changed = new LinkedHashMap<>(tasks);
    changed.put(task.id(), work);
    return new HandIn(assignment, identity, student, saved, changed);
  }

  /** Returns this hand-in with the other's work in every task that the other has begun. */
  public HandIn overlaidWith(HandIn other) {
    Map<String, Work> changed = new LinkedHashMap<>(tasks);
    other.tasks.forEach(
        (id, work) -> {
          if (!work.isEmpty()) {
            changed.put(id, work);
          }
        });
    return new HandIn(assignment, identity, student, saved, changed);
  }

  HandIn assignedTo(Assignment other) {
    return new HandIn(other.title(), other.identity(), student, saved, tasks);
  }

  public HandIn savedAt(double seconds) {
    return new HandIn(assignment, identity, student, seconds, tasks);
  }

  /** Whether a file is meant to be a hand-in, even if it is damaged. */
  public static boolean seemsToBe(String text) {
    return text.contains('"' + MARK + '"');
  }

  public static HandIn read(TextFile file) throws BadInput {
    if (!seemsToBe(file.text())) {
      throw new BadInput(file.name(), "this is not a file that an assignment's page downloaded");
    }
    JsonValue json = new JsonFile(file).parse();
    if (json.required(MARK).wholeNumber() != FORMAT) {
      throw json.get(MARK).fault("it was made by a newer Sightline");
    }
    Map<String, Work> tasks = new LinkedHashMap<>();
    for (String id : json.required("tasks").keys()) {
      JsonValue work = json.get("tasks").get(id);
      List<Prediction.Answer> answers = new ArrayList<>();
      if (work.has("answers")) {
        for (JsonValue answer : work.get("answers").entries()) {
          answers.add(answer(answer));
        }
      }
      tasks.put(id, new Work(work.get("version").asText(), answers, work.get("python").asText()));
    }
    return new HandIn(
        json.get("assignment").asText(),
        json.get(json.has("assignmentId") ? "assignmentId" : "assignment").asText(),
        StringUtils.left(plainId(json.required("student").text()), LONGEST_ID),
        json.required("saved").number(),
        tasks);
  }

  private static Prediction.Answer answer(JsonValue json) throws BadInput {
    if (json.has("choice")) {
      return Prediction.Answer.of(json.get("choice").wholeNumber() - 1);
    }
    return Prediction.Answer.of(
        json.has("cell") ? json.get("cell").cell() : new NodeName(json.required("node").text()),
        numberIn(json, "g"),
        numberIn(json, "f"));
  }

  private static double numberIn(JsonValue json, String key) throws BadInput {
    return json.has(key) ? json.get(key).number() : Double.NaN;
  }

  public String text() {
    Map<String, Object> works = new LinkedHashMap<>();
    tasks.forEach((id, work) -> works.put(id, tree(work)));
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put(MARK, FORMAT);
    tree.put("assignment", assignment);
    if (!identity.equals(assignment)) {
      tree.put("assignmentId", identity);
    }
    tree.put("student", student);
    tree.put("saved", saved);
    tree.put("tasks", works);
    return JsonText.of(tree);
  }

  private static Map<String, Object> tree(Work work) {
    Map<String, Object> tree = new LinkedHashMap<>();
    if (!work.version().isEmpty()) {
      tree.put("version", work.version());
    }
    if (work.answers().isEmpty()) {
      tree.put("python", work.python());
    } else {
      tree.put("answers", work.answers().stream().map(HandIn::tree).toList());
    }
    return tree;
  }

  private static Map<String, Object> tree(Prediction.Answer answer) {
    Map<String, Object> tree = new LinkedHashMap<>();
    if (answer.option() >= 0) {
      tree.put("choice", answer.option() + 1);
    } else if (answer.place() instanceof Cell cell) {
      tree.put("cell", List.of(cell.x(), cell.y()));
    } else {
      tree.put("node", answer.place().toString());
    }
    if (!Double.isNaN(answer.g())) {
      tree.put("g", answer.g());
    }
    if (!Double.isNaN(answer.number())) {
      tree.put("f", answer.number());
    }
    return tree;
  }
}
