package org.sightline.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.files.AtomicFile;
import org.sightline.format.BadInput;
import org.sightline.format.JsonText;
import org.sightline.homework.TaskMark;

/** One student's marks as the results.json of a Gradescope autograder. */
public final class Gradescope {
  private Gradescope() {}

  public static void write(StudentMark mark, Path file) throws BadInput {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("score", mark.score());
    tree.put("output", String.join("\n", mark.notes()));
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
    tree.put("status", mark.score() == mark.task().points() ? "passed" : "failed");
    tree.put(
        "output",
        Stream.of(
                Stream.of(mark.message()),
                mark.details().stream(),
                mark.failures().stream()
                    .map(failure -> failure.sentence() + "\n" + failure.tiles()))
            .flatMap(lines -> lines)
            .collect(Collectors.joining("\n\n")));
    return tree;
  }
}
