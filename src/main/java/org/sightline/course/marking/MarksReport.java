package org.sightline.course.marking;

import java.util.ArrayList;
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
import org.sightline.course.export.Csv;
import org.sightline.course.export.Pages;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.Task;
import org.sightline.course.homework.TaskMark;
import org.sightline.world.Wording;
import org.sightline.world.setting.Settings;

/** A class's marks as a table for a spreadsheet, and as a page. */
public final class MarksReport {
  static final String BEGINNING = "student,id,id typed,";

  /** One student's row, as the template reads it. */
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

  MarksReport(Assignment assignment, List<StudentMark> marks) {
    this.assignment = assignment;
    this.marks = marks;
  }

  byte[] table() {
    List<String> headings = new ArrayList<>(List.of("student", "id", "id typed"));
    assignment.tasks().forEach(task -> headings.add(task.id()));
    headings.addAll(List.of("total", "out of", "notes", "held"));
    Csv csv = new Csv(headings.toArray());
    marks.forEach(mark -> csv.row(cellsOf(mark)));
    return csv.bytes();
  }

  Object[] cellsOf(StudentMark mark) {
    List<String> cells =
        new ArrayList<>(List.of(mark.student().name(), mark.student().id(), mark.typedId()));
    cells.addAll(scoresOf(mark));
    cells.addAll(List.of(Settings.plain(mark.score()), Settings.plain(assignment.points())));
    cells.addAll(List.of(notesOn(mark), mark.held().orElse("")));
    return cells.toArray();
  }

  /**
   * Returns the report. It takes the address of each student's feedback, and the steps by which the
   * marks go back to the course.
   */
  byte[] page(List<String> feedback, List<String> remarks, List<String> steps) {
    List<Row> rows =
        IntStream.range(0, marks.size())
            .mapToObj(i -> row(marks.get(i), feedback.get(i)))
            .sorted(Comparator.comparing(row -> row.held().isEmpty()))
            .toList();
    Map<String, Object> values = new HashMap<>(Map.of("rows", rows, "steps", steps));
    values.put("title", StringUtils.defaultIfBlank(assignment.title(), "Marks"));
    values.put("tally", tally(marks));
    values.put("remarks", remarks.stream().map(Wording::visible).toList());
    values.put("holds", rows.stream().filter(row -> !row.held().isEmpty()).toList());
    values.put(
        "tasks", IntStream.range(0, assignment.tasks().size()).mapToObj(this::summary).toList());
    return Pages.fill("marks.html", values);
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

  /** Returns words such as "30 students, with a mean of 7.5 of 10". */
  public static String tally(List<StudentMark> marks) {
    return Wording.count(marks.size(), "student")
        + ", with a mean of "
        + mean(marks.stream().mapToDouble(StudentMark::score), marks.get(0).outOf());
  }

  private static String mean(DoubleStream scores, double points) {
    return TaskMark.outOf(Math.round(100 * scores.average().orElse(0)) / 100.0, points);
  }

  private String notesOn(StudentMark mark) {
    List<String> notes = new ArrayList<>();
    marks.stream()
        .filter(other -> !mark.typedId().isEmpty() && other.typedId().equals(mark.typedId()))
        .filter(other -> !other.student().equals(mark.student()))
        .limit(3)
        .forEach(other -> notes.add(other.student().name() + " typed the same id."));
    notes.addAll(mark.notes());
    Map<String, String> zeroIdsByReason = new LinkedHashMap<>();
    for (TaskMark task : mark.tasks()) {
      if (task.score() == 0 && task.task().points() > 0 && !mark.notes().contains(task.message())) {
        zeroIdsByReason.merge(task.message(), task.task().id(), (ids, id) -> ids + ", " + id);
      }
    }
    zeroIdsByReason.forEach(
        (why, ids) -> notes.add(ids + ": " + why + (why.endsWith(".") ? "" : ".")));
    return String.join(" ", notes);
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
