package org.sightline.course.marking;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.AssignmentJson;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.Task;
import org.sightline.files.JsonFile;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.TextFile;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** An assignment on the disk, with the scenarios that it names. */
public final class AssignmentFiles {
  private AssignmentFiles() {}

  /** Reads an assignment that is still being written, and so may have no tasks. */
  public static Assignment readDraft(Path file) throws BadInput {
    Map<String, Scenario> read = new HashMap<>();
    return AssignmentJson.read(
        new JsonFile(TextFile.read(file)).parse(),
        name -> {
          if (!read.containsKey(name)) {
            read.put(name, ScenarioFiles.read(beside(file, name)));
          }
          return read.get(name);
        });
  }

  public static Assignment read(Path file) throws BadInput {
    Assignment assignment = readDraft(file);
    if (assignment.tasks().isEmpty()) {
      throw new BadInput(file.toString(), "the assignment has no tasks");
    }
    for (Task task : assignment.tasks()) {
      if (task instanceof CodeTask code) {
        for (ChallengeScenario each : code.scenarios()) {
          Optional<String> objection = each.objectionToEase();
          if (objection.isPresent()) {
            throw new BadInput(file.toString(), each.refusal(objection.get()));
          }
        }
      }
    }
    return assignment;
  }

  private static Path beside(Path assignment, String name) throws BadInput {
    try {
      return Assignment.beside(assignment, name);
    } catch (InvalidPathException e) {
      throw new BadInput(Wording.quoted(name), "this cannot be a file's name");
    }
  }

  /** Returns the assignment's own file, and every file that it names. */
  public static List<Path> all(Path file, Assignment assignment) throws BadInput {
    List<Path> files = new ArrayList<>(List.of(file));
    for (String name : assignment.files().keySet()) {
      files.add(beside(file, name));
    }
    return files;
  }
}
