package org.sightline.course.homework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.world.Scenario;

/**
 * Homework as a teacher sets it.
 *
 * @param id the name under which browsers keep students' work; if empty, the title is used
 */
public record Assignment(String id, String title, List<Task> tasks) {
  public static final int MOST_TASKS = 30;

  public Assignment {
    tasks = List.copyOf(tasks);
  }

  public Assignment(String title, List<Task> tasks) {
    this("", title, tasks);
  }

  /** Returns the name that tells this assignment from others, wherever its site is put. */
  public String identity() {
    return id.isEmpty() ? title : id;
  }

  /** The assignment keeps its identity, so students keep the work that they have begun. */
  public Assignment withTitle(String changed) {
    return new Assignment(identity(), changed, tasks);
  }

  /** Returns the title as students see it, which is never blank. */
  public String heading() {
    return title.isBlank() ? "Homework" : title;
  }

  public Assignment withTasks(List<Task> changed) {
    return new Assignment(id, title, changed);
  }

  /**
   * Returns the assignment for the students' site. Only tasks for practice keep the teacher's
   * answers and explanations.
   */
  public Assignment withoutKey() {
    return withTasks(
        tasks.stream()
            .map(task -> task instanceof QuestionTask questions ? questions.withoutKey() : task)
            .toList());
  }

  /**
   * Returns the path of a file that the assignment names. Either kind of slash will do, so that an
   * assignment moves between systems.
   */
  public static Path beside(Path assignment, String name) {
    return assignment.resolveSibling(name.replace('\\', '/'));
  }

  public double points() {
    return TaskMark.sum(tasks.stream().map(Task::points).toList());
  }

  public Optional<Task> task(String id) {
    return tasks.stream().filter(task -> task.id().equals(id)).findFirst();
  }

  /** Returns the assignment with one task replaced by these others, which may be none. */
  public Assignment replacing(int index, List<Task> others) {
    List<Task> changed = new ArrayList<>(tasks);
    changed.remove(index);
    changed.addAll(index, others);
    return withTasks(changed);
  }

  /** Returns the assignment with a task and the next task in each other's places. */
  public Assignment swapping(int index) {
    List<Task> changed = new ArrayList<>(tasks);
    Collections.swap(changed, index, index + 1);
    return withTasks(changed);
  }

  /** Returns every scenario and map that the tasks need, by the names that the tasks use. */
  public Map<String, Scenario> files() {
    Map<String, Scenario> files = new LinkedHashMap<>();
    for (Task task : tasks) {
      if (task instanceof CodeTask code) {
        code.cases()
            .forEach(each -> files.putIfAbsent(each.file(), Scenario.of(each.search().tiles())));
        // A case can be made from the whole scenario, but a challenge not from the tiles alone.
        code.scenarios().forEach(each -> files.put(each.file(), each.scenario()));
      }
    }
    for (Task task : tasks) {
      if (task instanceof QuestionTask questions) {
        files.put(questions.file(), questions.scenario());
      }
    }
    return files;
  }
}
