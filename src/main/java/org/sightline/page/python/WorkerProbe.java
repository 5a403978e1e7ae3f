package org.sightline.page.python;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Program;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Source;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;

/**
 * Finds how the student's function is called. Probing takes hundreds of searches, and a page cannot
 * wait for its worker at each. So the worker probes first and sends its answers, and the page then
 * probes again with those.
 */
public final class WorkerProbe {
  private WorkerProbe() {}

  /** Returns the request that {@link #answers} takes. */
  static String request(Source source, String loaded, Prober.Wishes wishes) {
    ChosenRules rules = wishes.rules();
    List<String> chosen =
        Stream.<@Nullable Object>of(
                rules.moves(), rules.cutsCorners(), rules.diagonal(), rules.costs())
            .map(rule -> Objects.toString(rule, ""))
            .toList();
    return JsonText.inline(List.of(source.text(), loaded, wishes.function(), chosen));
  }

  /** Probes in the worker, and returns Python's answers in order, a line each. */
  public static String answers(String request) {
    StringBuilder answers = new StringBuilder("answers");
    try {
      fit(
          request,
          search -> {
            String answer = WorkerCheck.search(PythonProtocol.search(search));
            answers.append('\n').append(answer);
            return RunningPython.transcript(answer);
          });
    } catch (DoesNotCompile refusal) {
      // The page comes to the same refusal.
    }
    return answers.toString();
  }

  static Fit fit(String request, Program program) throws DoesNotCompile {
    try {
      return fit(new JsonFile(new TextFile("The code", request)).parse().entries(), program);
    } catch (BadInput garbled) {
      throw new DoesNotCompile("Python gave up on this code.");
    }
  }

  private static Fit fit(List<JsonValue> parts, Program program) throws BadInput, DoesNotCompile {
    List<Optional<String>> chosen =
        parts.get(3).entries().stream()
            .map(rule -> Optional.of(rule.asText()).filter(text -> !text.isEmpty()))
            .toList();
    ChosenRules rules =
        new ChosenRules(
            chosen.get(0).map(Integer::valueOf).orElse(null),
            chosen.get(1).map(Boolean::valueOf).orElse(null),
            chosen
                .get(2)
                .flatMap(length -> ChosenRules.diagonalOf(Double.parseDouble(length)))
                .orElse(null),
            chosen.get(3).map(Boolean::valueOf).orElse(null));
    return Prober.fit(
        PagePython.sourceOf(parts.get(0).text(), false),
        PythonProtocol.outline(parts.get(1).text()),
        program,
        new Prober.Wishes(rules, parts.get(2).text()));
  }

  /** Returns a program that gives the worker's answers again, in the same order. */
  static Program replaying(String answers) {
    Iterator<String> lines =
        Stream.of(StringUtils.splitPreserveAllTokens(answers, '\n')).skip(1).toList().iterator();
    return request -> RunningPython.transcript(lines.hasNext() ? lines.next() : "");
  }
}
