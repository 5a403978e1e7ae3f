package org.sightline.course.marking;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.course.export.Csv;
import org.sightline.course.export.Pages;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.Task;
import org.sightline.course.homework.TaskMark;
import org.sightline.course.marking.upload.Owner;
import org.sightline.world.format.Wording;
import org.sightline.world.setting.Settings;

/** A class's marks as a table for a spreadsheet, and as a page. */
public final class MarksReport {
  static final String BEGINNING = "student,id,id typed,";

  /** As the template reads them. */
  public record Row(
      String name,
      String id,
      String page,
      List<String> scores,
      String total,
      String notes,
      String held) {}

  public record Mistake(String what, int students) {}

  public record Summary(
      String id, String heading, String mean, long full, List<Mistake> mistakes) {}

  private final Assignment assignment;
  private final List<StudentMark> marks;
  private final Map<String, List<Owner>> byTypedId;

  MarksReport(Assignment assignment, List<StudentMark> marks) {
    this.assignment = assignment;
    this.marks = marks;
    byTypedId =
        marks.stream()
            .filter(mark -> !mark.typedId().isEmpty())
            .collect(
                Collectors.groupingBy(
                    StudentMark::typedId,
                    Collectors.mapping(StudentMark::student, Collectors.toList())));
  }

  byte[] table() {
    Csv csv =
        new Csv(
            Stream.of(
                    List.of("student", "id", "id typed"),
                    assignment.tasks().stream().map(Task::id).toList(),
                    List.of("total", "out of", "notes", "held"))
                .flatMap(List::stream)
                .toArray());
    marks.forEach(mark -> csv.row(cellsOf(mark)));
    return csv.bytes();
  }

  Object[] cellsOf(StudentMark mark) {
    return Stream.of(
            List.of(mark.student().name(), mark.student().id(), mark.typedId()),
            scoresOf(mark),
            List.of(
                Settings.plain(mark.score()),
                Settings.plain(assignment.points()),
                notesOn(mark),
                mark.held().orElse("")))
        .flatMap(List::stream)
        .toArray();
  }

  /**
   * Takes the address of each student's feedback, and the steps by which the marks go back to the
   * course.
   */
  byte[] page(List<String> feedback, List<String> remarks, List<String> steps) {
    List<Row> rows =
        IntStream.range(0, marks.size())
            .mapToObj(i -> row(marks.get(i), feedback.get(i)))
            .sorted(Comparator.comparing(row -> row.held().isEmpty()))
            .toList();
    return Pages.fill(
        "marks.html",
        Map.of(
            "title",
            assignment.title().isBlank() ? "Marks" : assignment.title(),
            "tally",
            tally(marks),
            "remarks",
            remarks.stream().map(Wording::visible).toList(),
            "steps",
            steps,
            "holds",
            rows.stream().filter(row -> !row.held().isEmpty()).toList(),
            "tasks",
            IntStream.range(0, assignment.tasks().size()).mapToObj(this::summary).toList(),
            "rows",
            rows));
  }

  private Row row(StudentMark mark, String feedback) {
    String ids =
        Stream.of(mark.student().id(), mark.typedId().isEmpty() ? "" : "typed " + mark.typedId())
            .filter(id -> !id.isEmpty())
            .collect(Collectors.joining(", "));
    return new Row(
        Wording.visible(mark.student().name()),
        Wording.visible(ids),
        feedback,
        scoresOf(mark),
        Settings.plain(mark.score()),
        Wording.visible(notesOn(mark)),
        Wording.visible(mark.held().orElse("")));
  }

  private static List<String> scoresOf(StudentMark mark) {
    return mark.tasks().stream().map(each -> Settings.plain(each.score())).toList();
  }

  /** As in "30 students, with a mean of 7.5 of 10". */
  public static String tally(List<StudentMark> marks) {
    return Wording.count(marks.size(), "student")
        + ", with a mean of "
        + mean(marks.stream().mapToDouble(StudentMark::score), marks.get(0).outOf());
  }

  private static String mean(DoubleStream scores, double points) {
    return TaskMark.outOf(Math.round(100 * scores.average().orElse(0)) / 100.0, points);
  }

  private String notesOn(StudentMark mark) {
    Stream<String> shared =
        byTypedId.getOrDefault(mark.typedId(), List.of()).stream()
            .filter(other -> !other.equals(mark.student()))
            .limit(3)
            .map(other -> other.name() + " typed the same id.");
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
    List<TaskMark> all = marks.stream().map(mark -> mark.tasks().get(index)).toList();
    Map<String, Integer> counts = new TreeMap<>();
    all.forEach(mark -> mark.mistakes().forEach(mistake -> counts.merge(mistake, 1, Integer::sum)));
    return new Summary(
        task.id(),
        task.heading(),
        mean(all.stream().mapToDouble(TaskMark::score), task.points()),
        all.stream().filter(TaskMark::isFull).count(),
        counts.entrySet().stream()
            .map(count -> new Mistake(count.getKey(), count.getValue()))
            .sorted(Comparator.comparingInt(mistake -> -mistake.students()))
            .toList());
  }
}
