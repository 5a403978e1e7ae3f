package org.sightline.course.check.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.process.CompiledCode;

/**
 * Programs in the shapes that tutorials use, and changes to them. All were written for these tests.
 */
public final class Programs {
  private Programs() {}

  /** Reads a program, and replaces each first text of a pair with the second. */
  public static Source of(String name, String... pairs) {
    String text =
        Uncheck.get(
            () ->
                Files.readString(
                    Path.of(
                        "src/test/resources/programs",
                        name + (name.endsWith(".java") ? ".txt" : ""))));
    for (int i = 0; i < pairs.length; i += 2) {
      assertThat(text).contains(pairs[i]);
      text = text.replace(pairs[i], pairs[i + 1]);
    }
    return new Source(name, text);
  }

  /** Reads changes that are written as "old => new ;; old => new", with ¶ for a new line. */
  static Source changed(String name, String changes) {
    return of(
        name, changes == null ? new String[0] : changes.replace('¶', '\n').split(" => | ;; "));
  }

  static Report check(Source source) {
    return Submissions.check(source, Checker.USUAL_SEED);
  }

  /** Watches the program on its own map. */
  public static StudentSearch watched(Source source) throws DoesNotCompile {
    try (CompiledCode code = Submissions.compiled(source)) {
      return code.search(code.fit().firstSearch().query()).orElseThrow();
    }
  }
}
