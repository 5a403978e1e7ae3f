package org.sightline.course.homework;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.SideBySide;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioReader;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.graph.DrawnGraph;

/**
 * The digest that a hand-in keeps beside its answers, so that marking can tell whether the teacher
 * has changed the questions since. Hand-ins store the digest, so its recipe is a format.
 */
public final class QuestionsVersion {
  private QuestionsVersion() {}

  /**
   * Returns a digest of the questions and of all that decides their answers. A title, a graph's
   * layout, a question's letter case or spacing, and a corrected key do not change the digest.
   */
  static String of(Questions questions) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < questions.asked().size(); i++) {
      Prediction question = questions.asked().get(i);
      for (char letter : question.prompt().toCharArray()) {
        if (letter > ' ' && letter != '?') {
          text.append(Character.toLowerCase(letter));
        }
      }
      question.options().forEach(option -> text.append('\n').append(option.label()));
      if (!isAuthored(questions, i)) {
        text.append(written(question.solution()));
      }
    }
    // The page does not know a teacher's own answers, so the problem stands in for them.
    if (IntStream.range(0, questions.asked().size()).anyMatch(i -> isAuthored(questions, i))) {
      text.append(JsonText.inline(ScenarioWriter.json(problem(questions.scenario()))));
    }
    return digest(text.toString());
  }

  /** Returns the digest that release 1.0.0 wrote in hand-ins and in browsers. */
  static String ofFirstRelease(Questions questions) {
    if (questions.task().type() == Task.Type.LESSON) {
      return digest(
          questions.asked().stream()
              .map(each -> each.prompt() + each.options().size())
              .collect(Collectors.joining()));
    }
    // A trace has no value that format 2 renamed, so only the format's number differs.
    return digest(
        ScenarioWriter.text(questions.scenario().withTitle("").withNotes(""))
            .replaceFirst("\"format\": " + ScenarioReader.FORMAT, "\"format\": 1"));
  }

  /** Whether a text has the form of a digest. */
  public static boolean isVersion(String text) {
    return text.matches("[0-9a-f]{1,8}");
  }

  private static String digest(String text) {
    return Integer.toHexString(text.hashCode());
  }

  private static String written(Prediction.Answer answer) {
    String picked = answer.option() >= 0 ? "" + answer.option() : answer.place().toString();
    return picked + written(" g ", answer.g()) + written(" f ", answer.number());
  }

  private static String written(String label, double number) {
    return Double.isNaN(number) ? "" : label + Narration.exact(number);
  }

  private static boolean isAuthored(Questions questions, int index) {
    return questions.task().type() == Task.Type.LESSON
        && !requireNonNull(
                questions.scenario().bookmarks().get(questions.bookmarks().get(index)).question())
            .isAutomatic();
  }

  /** Returns the lesson without its words, and without what only changes how it is shown. */
  private static Scenario problem(Scenario lesson) {
    Scenario problem =
        SideBySide.ended(lesson)
            .withSchema("")
            .withTitle("")
            .withNotes("")
            .withBookmarks(List.of())
            .withSearchTree(false)
            .withVelocitySpace(true);
    DrawnGraph graph = lesson.graph();
    boolean positionsCount =
        lesson.hasTiles()
            || lesson.searches().stream().anyMatch(search -> search.heuristic() != null);
    return graph == null || positionsCount
        ? problem
        : problem.withGraph(
            graph.withNodes(graph.nodes().stream().map(node -> node.withAt(null)).toList()));
  }
}
