package org.sightline.course.homework;

import java.util.List;
import java.util.stream.Collectors;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.check.challenge.OwnChallenge;

/** Tells a student what the code for a task must do. */
public record CodeBrief(CodeTask task) {
  private static final String OWN_FILES =
      "\n\nYou may instead hand in your own `.py` or `.java` files, beside the file that this page"
          + " downloads.";

  /** Returns the demands as plain text, to stand under the editor. */
  public String demands() {
    if (task.challenge() != null) {
      return "The tank must " + task.challenge().demand() + ".";
    }
    // The rules come first, because a phone shows only the first lines.
    return rules()
        + "It must return a cheapest path on every map"
        + task.cases().stream().map(each -> "; on " + each.demand()).collect(Collectors.joining())
        + ".";
  }

  /** Returns the demands as Markdown, for the notes of the task's maps. */
  String notes() {
    String think = "Write `think` in the [Code](sightline:tab/code) tab. ";
    if (task.challenge() instanceof OwnChallenge own) {
      return think
          + "Each `my-code` tank runs it. *Find my bug* tests whether it can:\n"
          + list(own.scenarios().stream().map(ChallengeScenario::demand).toList())
          + OWN_FILES;
    }
    if (task.challenge() != null) {
      return think
          + "On every map that *Find my bug* tries, the tank must "
          + task.challenge().demand()
          + "."
          + OWN_FILES;
    }
    return "Write `find_path` in the [Code](sightline:tab/code) tab. "
        + rules()
        + "It must return a cheapest path on every map that *Find my bug* tries"
        + (task.cases().isEmpty()
            ? "."
            : ", and on these:\n" + list(task.cases().stream().map(CodeTask.Case::demand).toList()))
        + OWN_FILES;
  }

  private String rules() {
    String words = task.rules().words();
    return words.isEmpty() ? "" : "The rules are: " + words + ". ";
  }

  /** Each entry is set as code, so that a file's name is not read as Markdown. */
  private static String list(List<String> entries) {
    return entries.stream()
        .map(entry -> "\n- `" + entry.replace("`", "'") + "`")
        .collect(Collectors.joining());
  }
}
