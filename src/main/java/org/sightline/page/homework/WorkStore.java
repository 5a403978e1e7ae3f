package org.sightline.page.homework;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.Task;
import org.sightline.files.TextFile;
import org.sightline.page.dom.Browser;
import org.sightline.world.format.BadInput;

/**
 * The work that this browser keeps for one assignment, by student. The keys use the assignment's
 * identity and not its address, since Moodle changes the address at every edit.
 */
final class WorkStore {
  private static final String WORK = "sightline work ";
  private static final String DOWNLOADED = "sightline downloaded ";

  /** Release 1.0 kept work under this, the page's address and the student's id. */
  private static final String BY_ADDRESS = "sightline homework ";

  private final Assignment assignment;

  WorkStore(Assignment assignment) {
    this.assignment = assignment;
  }

  private String key(String kind, String student) {
    return kind + assignment.identity() + "\n" + student;
  }

  /**
   * Copies in the work that was kept under an address, or under the title that an assignment with
   * no id had here before.
   */
  void migrate() {
    // A host serves one page both with its file's name and without.
    String address = Browser.address().replaceFirst("(index\\.html)?(\\?.*)?$", "");
    String lastHere = "sightline assignment at " + address;
    String formerly = assignment.id().isEmpty() ? Browser.kept(lastHere) : "";
    Set<String> known = Set.copyOf(students());
    Map<String, HandIn> found = new TreeMap<>();
    // Work kept at this address counts most. Next comes the address of the latest edit, whose
    // number is the longest and highest.
    List<String> keys = new ArrayList<>(Browser.keptKeys());
    keys.sort(
        Comparator.comparing((String key) -> key.startsWith(BY_ADDRESS + address + " "))
            .thenComparing(String::length)
            .thenComparing(key -> key));
    for (String key : keys) {
      boolean wasHere =
          key.startsWith(BY_ADDRESS + address + " ")
              || (!formerly.isEmpty() && key.startsWith(WORK + formerly + "\n"));
      if (wasHere || key.startsWith(BY_ADDRESS)) {
        parsed(key)
            .filter(
                work ->
                    !known.contains(work.student())
                        && (work.isFor(assignment) || (wasHere && fitsTasks(work))))
            .ifPresent(work -> found.merge(work.student(), work, HandIn::overlaidWith));
      }
    }
    found.forEach((student, work) -> keep(HandIn.blank(assignment, student).overlaidWith(work)));
    Browser.keep(lastHere, assignment.identity());
  }

  private boolean fitsTasks(HandIn work) {
    return work.tasks().keySet().stream().allMatch(id -> assignment.task(id).isPresent());
  }

  private static Optional<HandIn> parsed(String key) {
    try {
      return Optional.of(HandIn.read(new TextFile("Your kept work", Browser.kept(key))));
    } catch (BadInput noWork) {
      return Optional.empty();
    }
  }

  /** Returns the ids of the students who have work here. */
  List<String> students() {
    String prefix = key(WORK, "");
    return Browser.keptKeys().stream()
        .filter(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()))
        .sorted()
        .toList();
  }

  Optional<HandIn> workOf(String student) {
    return parsed(key(WORK, student));
  }

  boolean isKeyOf(String student, @Nullable String key) {
    return key(WORK, student).equals(key);
  }

  /** Stores the work, and returns whether the browser kept it. */
  boolean keep(HandIn work) {
    return Browser.keep(key(WORK, work.student()), work.text());
  }

  void noteDownload(HandIn work) {
    Browser.keep(key(DOWNLOADED, work.student()), digest(work));
  }

  boolean wasDownloaded(HandIn work) {
    return Browser.kept(key(DOWNLOADED, work.student())).equals(digest(work));
  }

  /** Returns a digest of the answers and the code alone, since only those are marked. */
  private String digest(HandIn work) {
    HandIn marked = HandIn.blank(assignment, "");
    for (Task task : assignment.tasks()) {
      marked =
          marked.with(
              task, new HandIn.Work("", work.workOn(task).answers(), work.workOn(task).python()));
    }
    return Integer.toHexString(marked.text().hashCode());
  }
}
