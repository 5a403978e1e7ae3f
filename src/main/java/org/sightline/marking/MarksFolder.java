package org.sightline.marking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.export.Csv;
import org.sightline.export.Pages;
import org.sightline.files.AtomicFile;
import org.sightline.format.BadInput;
import org.sightline.format.Wording;
import org.sightline.homework.Assignment;
import org.sightline.homework.Task;
import org.sightline.homework.TaskMark;
import org.sightline.marking.upload.Owner;
import org.sightline.world.setting.Settings;

/** A class's marks and report. They are saved after each student, so an interruption loses none. */
public final class MarksFolder {
  public static final String MARKS = "marks.csv";
  public static final String REPORT = "report.html";
  private static final String NOT_YET = "Not marked yet.";

  /** As the template reads them. */
  public record Row(
      String name, String id, String page, List<String> scores, String total, String notes) {}

  public record Mistake(String what, int students) {}

  public record Summary(
      String id, String heading, String mean, long full, List<Mistake> mistakes) {}

  private final Assignment assignment;
  private final List<Owner> students;
  private final List<String> remarks;
  private final Path folder;
  private final FeedbackPages feedback;

  private final Map<Integer, StudentMark> marks = new HashMap<>();

  MarksFolder(Assignment assignment, List<Owner> students, List<String> remarks, Path folder)
      throws BadInput {
    this.assignment = assignment;
    this.students = students;
    this.remarks = remarks;
    this.folder = folder;
    feedback = new FeedbackPages(assignment, students, folder);
    save();
  }

  void add(int index, StudentMark mark) throws BadInput {
    feedback.write(index, mark);
    marks.put(index, mark);
    save();
  }

  private void save() throws BadInput {
    Map<String, List<String>> namesById =
        marks.values().stream()
            .filter(mark -> !mark.typedId().isEmpty())
            .collect(
                Collectors.groupingBy(
                    StudentMark::typedId,
                    Collectors.mapping(mark -> mark.student().name(), Collectors.toList())));
    Csv csv =
        new Csv(
            Stream.of(
                    List.of("student", "id", "id typed"),
                    assignment.tasks().stream().map(Task::id).toList(),
                    List.of("total", "out of", "notes"))
                .flatMap(List::stream)
                .toArray());
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < students.size(); i++) {
      Owner student = students.get(i);
      StudentMark mark = marks.get(i);
      List<String> scores =
          mark == null
              ? Collections.nCopies(assignment.tasks().size(), "")
              : mark.tasks().stream().map(each -> Settings.plain(each.score())).toList();
      String total = mark == null ? "" : Settings.plain(mark.score());
      String typed = mark == null ? "" : mark.typedId();
      String notes =
          mark == null ? NOT_YET : notesOn(mark, namesById.getOrDefault(typed, List.of()));
      csv.row(
          Stream.of(
                  List.of(student.name(), student.id(), typed),
                  scores,
                  List.of(total, Settings.plain(assignment.points()), notes))
              .flatMap(List::stream)
              .toArray());
      rows.add(
          new Row(
              Wording.visible(student.name()),
              Wording.visible(
                  Stream.of(student.id(), typed.isEmpty() ? "" : "typed " + typed)
                      .filter(id -> !id.isEmpty())
                      .collect(Collectors.joining(", "))),
              mark == null ? "" : feedback.addressOf(i),
              scores,
              total,
              Wording.visible(notes)));
    }
    AtomicFile.write(folder.resolve(MARKS), csv.bytes());
    AtomicFile.write(
        folder.resolve(REPORT),
        Pages.fill(
            "marks.html",
            Map.of(
                "title",
                assignment.title().isBlank() ? "Marks" : assignment.title(),
                "tally",
                tally(List.copyOf(marks.values()))
                    + (marks.size() < students.size()
                        ? ", and " + (students.size() - marks.size()) + " not marked yet"
                        : ""),
                "remarks",
                remarks.stream().map(StringUtils::capitalize).toList(),
                "tasks",
                IntStream.range(0, assignment.tasks().size()).mapToObj(this::summary).toList(),
                "rows",
                rows)));
  }

  /** As in "30 students, with a mean of 7.5 of 10". */
  public static String tally(List<StudentMark> marks) {
    return Wording.count(marks.size(), "student")
        + marks.stream()
            .findAny()
            .map(
                any ->
                    ", with a mean of "
                        + mean(marks.stream().mapToDouble(StudentMark::score), any.outOf()))
            .orElse("");
  }

  private static String mean(DoubleStream scores, double points) {
    return TaskMark.outOf(Math.round(100 * scores.average().orElse(0)) / 100.0, points);
  }

  private static String notesOn(StudentMark mark, List<String> withThatId) {
    List<String> others = new ArrayList<>(withThatId);
    others.remove(mark.student().name());
    Stream<String> shared =
        others.stream().sorted().limit(3).map(other -> other + " typed the same id.");
    Stream<String> zeros =
        mark.tasks().stream()
            .filter(
                task ->
                    task.score() == 0
                        && task.task().points() > 0
                        && !mark.notes().contains(task.message()))
            .collect(
                Collectors.groupingBy(
                    TaskMark::message,
                    LinkedHashMap::new,
                    Collectors.mapping(task -> task.task().id(), Collectors.joining(", "))))
            .entrySet()
            .stream()
            .map(
                same ->
                    same.getValue()
                        + ": "
                        + same.getKey()
                        + (same.getKey().endsWith(".") ? "" : "."));
    return Stream.of(shared, mark.notes().stream(), zeros)
        .flatMap(notes -> notes)
        .collect(Collectors.joining(" "));
  }

  private Summary summary(int index) {
    Task task = assignment.tasks().get(index);
    List<TaskMark> all = marks.values().stream().map(mark -> mark.tasks().get(index)).toList();
    Map<String, Integer> counts = new TreeMap<>();
    all.forEach(mark -> mark.mistakes().forEach(mistake -> counts.merge(mistake, 1, Integer::sum)));
    return new Summary(
        task.id(),
        task.heading(),
        mean(all.stream().mapToDouble(TaskMark::score), task.points()),
        all.stream().filter(mark -> mark.score() == task.points()).count(),
        counts.entrySet().stream()
            .map(count -> new Mistake(count.getKey(), count.getValue()))
            .sorted(Comparator.comparingInt(mistake -> -mistake.students()))
            .toList());
  }
}
