package org.sightline.course.marking.grades;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.upload.Owner;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/** A teacher's gradebook, with the grades filled in and all else as it was. */
public final class FilledGradebook implements GradeSheet {
  private final Gradebook book;
  private final Gradebook.Column column;
  private final double points;
  private final double most;

  /** The numbers of the rows, by id, and by the words of each cell before the grades. */
  private final Map<String, Integer> byId = new HashMap<>();

  private final Map<String, Set<Integer>> byName = new HashMap<>();
  private final Map<String, Set<Integer>> byGroup = new HashMap<>();
  private final Map<Owner, List<Integer>> rowsOf = new HashMap<>();
  private final Map<Integer, Integer> claims = new HashMap<>();

  /** Refuses a gradebook that has none of the students. */
  public FilledGradebook(
      Gradebook book, Gradebook.Column column, Assignment assignment, List<Owner> students)
      throws BadInput {
    this.book = book;
    this.column = column;
    points = assignment.points();
    double stated = NumberUtils.toDouble(column.most().replace(',', '.'), 0);
    most = stated > 0 && points > 0 ? stated : points;
    for (int row = 0; row < book.rows().size(); row++) {
      index(row);
    }
    students.forEach(student -> rowsOf.put(student, find(student)));
    rowsOf.values().forEach(rows -> rows.forEach(row -> claims.merge(row, 1, Integer::sum)));
    if (claims.isEmpty()) {
      throw new BadInput(
          book.name(),
          "none of the students who handed in work is in this "
              + book.platform().gradebook()
              + ". Is it from the same assignment and course?");
    }
  }

  private void index(int number) {
    List<String> row = book.rows().get(number);
    if (!book.idIn(row).isEmpty()) {
      byId.put(book.idIn(row).toLowerCase(Locale.ROOT), number);
      for (int cell = 0; cell < book.columns().get(0).index(); cell++) {
        // Moodle's columns begin with the participant and the name, so a group's name comes later.
        boolean mayBeGroup = book.platform() == Platform.MOODLE && cell > 1;
        (mayBeGroup ? byGroup : byName)
            .computeIfAbsent(key(Gradebook.cell(row, cell)), any -> new TreeSet<>())
            .add(number);
      }
      byName
          .computeIfAbsent(
              key(Gradebook.cell(row, 0) + " " + Gradebook.cell(row, 1)), any -> new TreeSet<>())
          .add(number);
    }
  }

  private List<Integer> find(Owner student) {
    if (student.naming() == Owner.Naming.PLAIN) {
      Set<Integer> named = byName.getOrDefault(key(student.name()), Set.of());
      return named.size() == 1 ? List.copyOf(named) : List.of();
    }
    if (student.naming() == Owner.Naming.CANVAS_ANONYMOUS
        || !Platform.of(student).equals(platform())) {
      return List.of();
    }
    Optional<Integer> row = Optional.ofNullable(byId.get(student.id().toLowerCase(Locale.ROOT)));
    if (book.platform() != Platform.MOODLE) {
      return row.stream().toList();
    }
    // A group's number can equal some student's, so the number counts only where the name agrees.
    Set<Integer> members = byGroup.get(key(student.name()));
    boolean isOwnRow =
        row.filter(byName.getOrDefault(key(student.name()), Set.of())::contains).isPresent();
    return members != null && !isOwnRow
        ? List.copyOf(members)
        : row.filter(number -> isNamed(book.rows().get(number), student)).stream().toList();
  }

  /** Under blind marking a folder has the word for "Participant" in place of a name. */
  private static boolean isNamed(List<String> row, Owner student) {
    List<String> name = words(Gradebook.cell(row, 1));
    List<String> folder = words(student.name());
    List<String> participant = words(Gradebook.cell(row, 0).replaceAll("\\d", ""));
    return (!name.isEmpty() && (folder.containsAll(name) || name.containsAll(folder)))
        || (!participant.isEmpty() && folder.containsAll(participant));
  }

  /** Splits a name into words, without the punctuation that Moodle leaves out of file names. */
  private static List<String> words(String name) {
    return List.of(
        StringUtils.split(
            Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ')
                .replaceAll("[^\\p{L}\\p{N}\\p{M}\\s-]", ""),
            " -"));
  }

  /**
   * Returns a key that is the same for "Lee, Ann" and "Ann Lee". Numbers keep their order, so that
   * groups "1 2" and "2 1" differ.
   */
  private static String key(String name) {
    List<String> words = words(name);
    return String.join(
        " ",
        StringUtils.containsAny(name, "0123456789") ? words : words.stream().sorted().toList());
  }

  @Override
  public Optional<Platform> platform() {
    return Optional.of(book.platform());
  }

  @Override
  public List<String> idsOf(Owner student) {
    return rowsOf.getOrDefault(student, List.of()).stream()
        .map(row -> book.idIn(book.rows().get(row)))
        .toList();
  }

  @Override
  public Optional<String> doubtAbout(Owner student) {
    List<Integer> rows = rowsOf.getOrDefault(student, List.of());
    if (rows.isEmpty()) {
      return Optional.of("They are not in the " + book.platform().gradebook() + ".");
    }
    return rows.stream().anyMatch(row -> claims.getOrDefault(row, 0) > 1)
        ? Optional.of(
            "Other work belongs to the same row of the " + book.platform().gradebook() + ".")
        : Optional.empty();
  }

  @Override
  public byte[] filled(List<Grade> grades) {
    List<List<String>> rows = book.rows().stream().<List<String>>map(ArrayList::new).toList();
    for (Grade grade : grades) {
      String text =
          Settings.plain(
              most == points
                  ? grade.points()
                  : Math.round(100 * grade.points() * most / points) / 100.0);
      for (int number : rowsOf.getOrDefault(grade.student(), List.of())) {
        List<String> row = rows.get(number);
        row.addAll(Collections.nCopies(Math.max(0, book.heading().size() - row.size()), ""));
        row.set(column.index(), column.most().contains(",") ? text.replace('.', ',') : text);
      }
    }
    // Blackboard takes a file whose name ends in .csv to have commas.
    CSVFormat format =
        book.format().getDelimiterString().equals("\t") ? CSVFormat.RFC4180 : book.format();
    return Stream.concat(Stream.of(book.heading()), rows.stream())
        .map(row -> format.format(row.toArray()) + "\r\n")
        .collect(Collectors.joining("", "\uFEFF", ""))
        .getBytes(UTF_8);
  }

  @Override
  public List<String> remarks() {
    List<String> absent =
        byId.values().stream()
            .filter(row -> !claims.containsKey(row))
            .sorted()
            .map(row -> book.nameIn(book.rows().get(row)))
            .toList();
    return absent.isEmpty()
        ? List.of(description())
        : List.of(
            description(),
            "No work was found for "
                + Wording.someOf(absent)
                + ", so upload.csv gives them no new grade.");
  }

  private String description() {
    return "upload.csv is your "
        + book.platform().gradebook()
        + ", with the grades in "
        + Wording.quoted(book.headingOf(column))
        + "."
        + (most == points
            ? " They are out of " + Settings.plain(points) + "."
            : " They are scaled from "
                + Settings.plain(points)
                + " points to its maximum of "
                + Settings.plain(most)
                + ".");
  }
}
