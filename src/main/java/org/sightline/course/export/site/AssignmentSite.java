package org.sightline.course.export.site;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.AssignmentJson;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Task;
import org.sightline.files.AtomicFile;
import org.sightline.files.Inputs;
import org.sightline.session.SessionState;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;

/** The page on which students do an assignment. */
public final class AssignmentSite {
  private static final String PAGE = "index";

  private AssignmentSite() {}

  /**
   * Writes the site and returns its page. The pictures of lessons and instructions are found from
   * the assignment's {@code file}.
   */
  public static Path write(Assignment assignment, Path file, Path target, @Nullable Path pyodide)
      throws BadInput, ExportRefused {
    if (holdsKey(target, assignment, file)) {
      throw new BadInput(
          target.toString(),
          "this folder holds the assignment's answers, which would be published with the site;"
              + " choose a folder of its own");
    }
    SiteFolder.prepare(target, Map.of(PAGE, SiteFolder.Page.ASSIGNMENT), pyodide);
    Assignment shown = assignment.withoutKey();
    Map<String, String> files = new LinkedHashMap<>();
    shown.files().forEach((name, scenario) -> files.put(name, ScenarioWriter.text(scenario)));
    Map<String, String> pictures = new LinkedHashMap<>();
    for (Task task : assignment.tasks()) {
      if (task instanceof QuestionTask lesson && task.type() == Task.Type.LESSON) {
        pictures.putAll(page(lesson.scenario(), fileOf(lesson, file).getParent()).pictures());
      }
      Scenario instructions = Scenario.DEFAULTS.withNotes(task.instructions());
      pictures.putAll(page(instructions, file.toAbsolutePath().getParent()).pictures());
    }
    Path page = target.resolve(PAGE + ".html");
    Map<String, Object> data =
        Map.of(
            "assignment",
            AssignmentJson.text(shown),
            "files",
            files,
            "pictures",
            pictures,
            "python",
            SiteFolder.python(pyodide));
    AtomicFile.write(
        page, page(Scenario.DEFAULTS.withTitle(assignment.title()), null).inSite(data));
    return page;
  }

  /** Whether this folder, or a folder inside it, has a lesson whose key the site leaves out. */
  public static boolean holdsKey(Path folder, Assignment assignment, Path file) {
    return assignment.tasks().stream()
        .filter(task -> task instanceof QuestionTask lesson && lesson.withholdsKey())
        .flatMap(
            lesson ->
                Stream.iterate(
                    fileOf((QuestionTask) lesson, file), Objects::nonNull, Path::getParent))
        .anyMatch(above -> Inputs.areOne(above, folder));
  }

  private static Path fileOf(QuestionTask task, Path assignment) {
    return Assignment.beside(assignment.toAbsolutePath(), task.file()).normalize();
  }

  private static LivePage page(Scenario scenario, @Nullable Path folder) {
    return new LivePage(scenario, "homework", folder, SessionState.START, null);
  }
}
