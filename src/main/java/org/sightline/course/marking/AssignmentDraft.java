package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.check.challenge.OwnChallenge;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.AssignmentJson;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Task;
import org.sightline.files.AtomicFile;
import org.sightline.files.FileStems;
import org.sightline.files.JsonFile;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.TextFile;
import org.sightline.session.edit.EditRefused;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;

/** An assignment that is being written. Every change is saved at once. For one thread. */
public final class AssignmentDraft {
  private static final String EXAMPLE = "/examples/homework/";
  private static final String EXAMPLE_FILE = "homework.json";

  /** A suggested limit is this much above A*'s need, for code that expands a few cells twice. */
  private static final double ROOM = 1.1;

  /** A change, which may throw {@link EditRefused}. */
  public interface Change {
    Assignment of(Assignment assignment) throws BadInput;
  }

  private final Path file;
  private Assignment assignment;
  private String onDisk;

  public AssignmentDraft(Path file) throws BadInput {
    this.file = file;
    onDisk = TextFile.read(file).text();
    assignment = AssignmentFiles.readDraft(file);
  }

  public static AssignmentDraft create(Path file) throws BadInput {
    String stem = FilenameUtils.getBaseName(file.toString());
    return create(file, StringUtils.capitalize(stem.replace('-', ' ')), List.of());
  }

  private static AssignmentDraft create(Path file, String title, List<Task> tasks) throws BadInput {
    // The title cannot be the id, since two courses on one site may each have a "Homework 2".
    Assignment assignment = new Assignment(UUID.randomUUID().toString(), title, tasks);
    AtomicFile.write(file, AssignmentJson.text(assignment).getBytes(UTF_8));
    return new AssignmentDraft(file);
  }

  /** Writes the example and its scenarios into a new folder inside this one. */
  public static AssignmentDraft example(Path parent) throws BadInput, IOException {
    Path folder =
        Files.createDirectories(firstFree(parent, "example-homework", "", Files::notExists));
    TextFile own =
        new TextFile(EXAMPLE_FILE, IOUtils.resourceToString(EXAMPLE + EXAMPLE_FILE, UTF_8));
    Assignment example =
        AssignmentJson.read(
            new JsonFile(own).parse(),
            name -> {
              byte[] content = Uncheck.get(() -> IOUtils.resourceToByteArray(EXAMPLE + name));
              AtomicFile.write(folder.resolve(name), content);
              return ScenarioFiles.read(folder.resolve(name));
            });
    return create(folder.resolve(EXAMPLE_FILE), example.title(), example.tasks());
  }

  public Path file() {
    return file;
  }

  public Assignment assignment() {
    return assignment;
  }

  /**
   * Makes a change and saves it. Saving loses comments, so a file with comments is first copied to
   * NAME.bak.
   */
  public Assignment change(Change change) throws BadInput {
    String now = TextFile.read(file).text();
    if (!now.equals(onDisk)) {
      assignment = AssignmentFiles.readDraft(file);
      onDisk = now;
      throw new EditRefused("another program had changed the file, which has now been read again");
    }
    Assignment changed = change.of(assignment);
    if (ScenarioFiles.hasComments(file)) {
      AtomicFile.write(
          firstFree(folder(), String.valueOf(file.getFileName()), ".bak", Files::notExists),
          now.getBytes(UTF_8));
    }
    String text = AssignmentJson.text(changed);
    AtomicFile.write(file, text.getBytes(UTF_8));
    onDisk = text;
    assignment = changed;
    return changed;
  }

  /** Adds a trace or a lesson, with a copy of the scenario. */
  public Change adding(Task.Type type, Scenario scenario, String stem) {
    return before -> {
      Path copy = placeFor(scenario, stem);
      String id = freeId(before, type == Task.Type.TRACE ? "by-hand" : "quiz");
      QuestionTask task =
          new QuestionTask(id, type, "", 5, String.valueOf(copy.getFileName()), scenario);
      refuse(task.objection());
      Assignment after = with(before, task);
      ScenarioFiles.write(scenario, copy);
      return after;
    };
  }

  /** Throws {@link EditRefused} if there is an objection. */
  public static void refuse(Optional<String> objection) {
    if (objection.isPresent()) {
      throw new EditRefused(objection.get());
    }
  }

  public static Assignment withCodeTask(Assignment before) {
    return with(before, new CodeTask(freeId(before, "pathfinder"), "", 10, List.of()));
  }

  public static Assignment withChallenge(Assignment before, Challenge challenge) {
    return with(before, new CodeTask(freeId(before, challenge.toString()), "", 10, challenge));
  }

  /** Adds a challenge of the teacher's own, with a copy of its first scenario. */
  public Change addingChallenge(Scenario scenario, String stem) {
    return before -> {
      Path copy = placeFor(scenario, stem);
      OwnChallenge challenge = new OwnChallenge(List.of(suggested(scenario, copy)));
      Assignment after = with(before, new CodeTask(freeId(before, "tank"), "", 10, challenge));
      ScenarioFiles.write(scenario, copy);
      return after;
    };
  }

  /** Adds a copy of a scenario to a challenge of the teacher's own. */
  public Change addingScenario(int task, Scenario scenario, String stem) {
    return before -> {
      CodeTask code = (CodeTask) before.tasks().get(task);
      if (code.scenarios().size() == OwnChallenge.MOST_SCENARIOS) {
        throw new EditRefused("the limit is " + OwnChallenge.MOST_SCENARIOS + " scenarios");
      }
      Path copy = placeFor(scenario, stem);
      List<ChallengeScenario> scenarios = new ArrayList<>(code.scenarios());
      scenarios.add(suggested(scenario, copy));
      ScenarioFiles.write(scenario, copy);
      return before.replacing(task, List.of(code.withScenarios(scenarios)));
    };
  }

  /**
   * Changes the goal or the limit of a challenge's scenario. The scenario's file is read again,
   * since the teacher may have just edited it to suit the change.
   */
  public Change changingScenario(int task, int number, UnaryOperator<ChallengeScenario> change) {
    return before -> {
      CodeTask code = (CodeTask) before.tasks().get(task);
      List<ChallengeScenario> scenarios = new ArrayList<>(code.scenarios());
      ChallengeScenario old = scenarios.get(number);
      Scenario saved = ScenarioFiles.read(Assignment.beside(file, old.file()));
      ChallengeScenario now = new ChallengeScenario(old.file(), saved, old.goal(), old.frames());
      scenarios.set(number, suitable(change.apply(now)));
      return before.replacing(task, List.of(code.withScenarios(scenarios)));
    };
  }

  /** Gives a scenario the goal that suits it, and twice the frames that {@code pathfind} needs. */
  private static ChallengeScenario suggested(Scenario scenario, Path copy) {
    ChallengeScenario longest =
        new ChallengeScenario(
            String.valueOf(copy.getFileName()),
            scenario,
            ChallengeScenario.Goal.suiting(scenario),
            ChallengeScenario.MOST_FRAMES);
    refuse(longest.objection());
    int needed = longest.framesNeededByPathfind().orElse(longest.frames());
    return suitable(longest.withFrames(Math.min(longest.frames(), 2 * needed)));
  }

  /** Returns the scenario, or throws {@link EditRefused} if it cannot be in a challenge. */
  private static ChallengeScenario suitable(ChallengeScenario scenario) {
    refuse(
        ChallengeScenario.objectionToFrames(scenario.frames())
            .or(scenario::objection)
            .or(scenario::objectionToEase));
    return scenario;
  }

  /**
   * Adds to a pathfinder task the search from the map's first tank to its first player, with a
   * limit that A* keeps.
   */
  public Change addingCase(int task, Scenario map, String stem) {
    return before -> {
      CodeTask code = (CodeTask) before.tasks().get(task);
      if (map.tanks().isEmpty() || map.players().isEmpty()) {
        throw new EditRefused(
            "a case needs a map of tiles with a tank for its start and a player for its goal");
      }
      if (code.cases().size() == CodeTask.MOST_CASES) {
        throw new EditRefused("the limit is " + CodeTask.MOST_CASES + " cases");
      }
      Tank tank = map.tanks().get(0);
      Path copy = placeFor(map, stem);
      CodeTask.Case open =
          CodeTask.Case.of(
                  String.valueOf(copy.getFileName()),
                  map,
                  map.cellAt(tank.at()),
                  map.cellAt(map.players().get(0).at()),
                  // Eight is what a tank has unless it is told otherwise, so the task decides.
                  tank.behaviour() instanceof Pathfind options && options.moves() == 4 ? 4 : null,
                  null)
              .under(code.rules());
      ScenarioFiles.write(map, copy);
      List<CodeTask.Case> cases = new ArrayList<>(code.cases());
      cases.add(open.withLimit((int) Math.ceil(ROOM * open.mostExpandedByAStar())));
      return before.replacing(task, List.of(code.withCases(cases)));
    };
  }

  private static Assignment with(Assignment before, Task task) {
    if (before.tasks().size() == Assignment.MOST_TASKS) {
      throw new EditRefused("the limit is " + Assignment.MOST_TASKS + " tasks");
    }
    return before.withTasks(Stream.concat(before.tasks().stream(), Stream.of(task)).toList());
  }

  private static String freeId(Assignment assignment, String wanted) {
    String id = wanted;
    for (int number = 2; assignment.task(id).isPresent(); number++) {
      id = wanted + "-" + number;
    }
    return id;
  }

  /** Returns a path beside the assignment that is free, or that holds this scenario already. */
  private Path placeFor(Scenario scenario, String stem) {
    String text = ScenarioWriter.text(scenario);
    return firstFree(
        folder(),
        new FileStems("map").take(stem),
        ".json",
        place -> {
          try {
            return Files.notExists(place) || Files.readString(place).equals(text);
          } catch (IOException somethingElse) {
            return false;
          }
        });
  }

  private Path folder() {
    return requireNonNull(file.toAbsolutePath().getParent());
  }

  private static Path firstFree(
      Path folder, String stem, String extension, Predicate<Path> isFree) {
    return IntStream.rangeClosed(1, 1000)
        .mapToObj(number -> folder.resolve(stem + (number == 1 ? "" : "-" + number) + extension))
        .filter(isFree)
        .findFirst()
        .orElseThrow(() -> new EditRefused("nothing can be written in " + folder));
  }
}
