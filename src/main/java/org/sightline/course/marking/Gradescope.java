package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.TaskMark;
import org.sightline.files.AtomicFile;
import org.sightline.files.Replacing;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;

/** One student's marks as the results.json of a Gradescope autograder. */
public final class Gradescope {
  private Gradescope() {}

  /** Refuses a file that holds anything but earlier results. */
  public static void requireReplaceable(Path file) throws BadInput {
    Replacing.requireOwn(
        file,
        text ->
            text.matches("(?s)\\s*\\{\\s*}\\s*")
                || (text.strip().startsWith("{")
                    && text.contains("\"score\"")
                    && !HandIn.seemsToBe(text)
                    && !text.contains("\"format\"")
                    && !text.contains("\"cells\"")),
        "choose another name");
  }

  public static void write(StudentMark mark, List<String> remarks, Path file) throws BadInput {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("score", mark.score());
    List<String> output = new ArrayList<>();
    mark.held()
        .ifPresent(
            why ->
                output.add(
                    "This score is not final, and your teacher needs to look at it. " + why));
    if (!mark.typedId().isEmpty()) {
      output.add("The id typed in the page is " + mark.typedId() + ".");
    }
    output.addAll(mark.notes());
    output.addAll(remarks);
    tree.put("output", String.join("\n", output));
    Map<String, @Nullable Object> extra = new LinkedHashMap<>();
    extra.put("idTyped", StringUtils.defaultIfEmpty(mark.typedId(), null));
    extra.put("held", mark.held().orElse(null));
    tree.put("extra_data", extra);
    // Students' code chooses some of these words, so none may be read as HTML.
    List.of("output_format", "test_output_format", "test_name_format")
        .forEach(key -> tree.put(key, "text"));
    tree.put("tests", mark.tasks().stream().map(Gradescope::test).toList());
    AtomicFile.write(file, JsonText.of(tree).getBytes(UTF_8));
  }

  private static Map<String, Object> test(TaskMark mark) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("name", mark.task().id() + ": " + mark.task().heading());
    tree.put("score", mark.score());
    tree.put("max_score", mark.task().points());
    tree.put("status", mark.isFull() ? "passed" : "failed");
    if (mark.task() instanceof QuestionTask questions && !questions.practice()) {
      // The result gives the answers away, and Gradescope would show it at once.
      tree.put("visibility", "after_due_date");
    }
    List<String> output = new ArrayList<>(List.of(mark.message()));
    output.addAll(mark.details());
    mark.failures().forEach(failure -> output.add(failure.sentence() + "\n" + failure.tiles()));
    tree.put("output", String.join("\n\n", output));
    return tree;
  }
}
