package org.sightline.course.marking.grades;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.Assignment;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;

/**
 * A file of grades as a teacher downloaded it.
 *
 * @param rows the rows below the heading
 * @param columns the columns that could take the grades
 */
public record Gradebook(
    String name,
    Platform platform,
    CSVFormat format,
    List<String> heading,
    List<List<String>> rows,
    int idColumn,
    List<Column> columns) {
  /**
   * A column that could take the grades.
   *
   * @param title the heading without the platform's additions
   * @param most the greatest grade as it is written, or nothing
   */
  public record Column(int index, String title, String most) {}

  private static final int MOST_CHARACTERS = 20_000_000;
  private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)");
  private static final Pattern MOODLES_MAXIMUM = Pattern.compile("\\d+([.,]\\d+)?");
  private static final Pattern OF_CANVAS = Pattern.compile("(?s)(.*) \\(\\d+\\)");

  /**
   * Matches a heading such as "Homework 2 [Total Pts: 10 Score] |1234". A column that Blackboard
   * works out has words before its number.
   */
  private static final Pattern OF_BLACKBOARD =
      Pattern.compile("(?s)(.*?)\\s*(?:\\[[^\\[:]*:\\s*(\\D*)([\\d.,]*)[^\\[]*])?\\s*\\|\\s*\\d+");

  public static Gradebook read(Path file) throws BadInput {
    TextFile text = TextFile.read(file);
    if (text.text().length() > MOST_CHARACTERS) {
      throw new BadInput(text.name(), "this is too large to be a gradebook");
    }
    for (char separator : new char[] {',', ';', '\t'}) {
      CSVFormat format =
          CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreEmptyLines(true).get();
      // A title, or Excel's "sep=;", may stand above the heading.
      List<List<String>> table =
          table(text, format).stream()
              .filter(row -> !row.stream().allMatch(String::isBlank))
              .dropWhile(row -> row.stream().filter(cell -> !cell.isBlank()).count() < 2)
              .toList();
      if (table.size() > 1) {
        Optional<Gradebook> known =
            of(text.name(), format, table.get(0), table.subList(1, table.size()));
        if (known.isPresent()) {
          return known.get();
        }
      }
    }
    throw new BadInput(
        text.name(),
        "this is not Moodle's grading worksheet, nor a gradebook of Canvas or Blackboard. Moodle's"
            + " is downloaded from the assignment, and not from Grades");
  }

  private static List<List<String>> table(TextFile text, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(text.text(), format)) {
      return parser.stream().map(CSVRecord::toList).toList();
    } catch (IOException | UncheckedIOException anotherSeparator) {
      return List.of();
    }
  }

  private static Optional<Gradebook> of(
      String name, CSVFormat format, List<String> heading, List<List<String>> rows)
      throws BadInput {
    int canvasId = indexOf(heading, "ID");
    if (canvasId > 0 && indexOf(heading, "Section") > canvasId) {
      List<String> most =
          rows.stream().filter(Gradebook::isPointsPossible).findFirst().orElse(List.of());
      List<Column> columns =
          columns(
              heading,
              OF_CANVAS,
              (index, found) -> new Column(index, found.group(1), cell(most, index)));
      if (columns.isEmpty()) {
        throw new BadInput(
            name,
            "this gradebook has no assignment's column. Publish the assignment in Canvas, and"
                + " export it again");
      }
      return Optional.of(
          new Gradebook(name, Platform.CANVAS, format, heading, rows, canvasId, columns));
    }
    List<Column> ofBlackboard =
        columns(
            heading,
            OF_BLACKBOARD,
            (index, found) ->
                StringUtils.isEmpty(found.group(2))
                    ? new Column(index, found.group(1), Objects.toString(found.group(3), ""))
                    : null);
    if (!ofBlackboard.isEmpty()) {
      // In other languages the user name is still the third column.
      int user = indexOf(heading, "Username");
      return Optional.of(
          new Gradebook(
              name, Platform.BLACKBOARD, format, heading, rows, user < 0 ? 2 : user, ofBlackboard));
    }
    // Teachers add rows of their own, such as a mean.
    List<List<String>> participants =
        rows.stream().filter(row -> PARTICIPANT.matcher(cell(row, 0)).matches()).toList();
    if (heading.size() > 2
        && 2 * participants.size() >= rows.size()
        && participants.stream().map(row -> cell(row, 0).replaceAll("\\d", "")).distinct().count()
            == 1) {
      List<Column> grade = List.of(moodlesGrade(name, heading, participants));
      return Optional.of(new Gradebook(name, Platform.MOODLE, format, heading, rows, 0, grade));
    }
    return Optional.empty();
  }

  private static boolean isPointsPossible(List<String> row) {
    return row.stream().limit(2).anyMatch(cell -> cell.strip().equalsIgnoreCase("Points Possible"));
  }

  private static List<Column> columns(
      List<String> heading,
      Pattern pattern,
      BiFunction<Integer, Matcher, @Nullable Column> reading) {
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < heading.size(); index++) {
      Matcher found = pattern.matcher(cell(heading, index));
      Optional.ofNullable(found.matches() ? reading.apply(index, found) : null)
          .ifPresent(columns::add);
    }
    return columns;
  }

  /**
   * Finds Moodle's column of grades. The headings are in the teacher's language, but the grade
   * always stands before the maximum, which is the same number in every row.
   */
  private static Column moodlesGrade(String name, List<String> heading, List<List<String>> rows)
      throws BadInput {
    int inEnglish = indexOf(heading, "Grade");
    for (int index = heading.size() - 2; index > 0; index--) {
      String most = cell(rows.get(0), index + 1);
      int next = index + 1;
      boolean beforeMaximum =
          MOODLES_MAXIMUM.matcher(most).matches()
              && rows.stream().allMatch(row -> cell(row, next).equals(most));
      if ((index == inEnglish && indexOf(heading, "Scale") < 0)
          || (inEnglish < 0
              && beforeMaximum
              && rows.stream()
                  .map(row -> cell(row, next - 1))
                  .allMatch(
                      grade -> grade.isEmpty() || MOODLES_MAXIMUM.matcher(grade).matches()))) {
        if (!beforeMaximum && indexOf(heading, "Maximum Grade") >= 0) {
          throw new BadInput(
              name,
              "the column after Grade must have the same maximum grade in every row. Download the"
                  + " worksheet again");
        }
        return new Column(index, heading.get(index), beforeMaximum ? most : "");
      }
    }
    throw new BadInput(
        name,
        "this worksheet has no maximum grade. In the assignment's settings, set the grade's type to"
            + " Point, and download it again");
  }

  private static int indexOf(List<String> heading, String title) {
    return heading.stream()
        .map(each -> each.strip().toLowerCase(Locale.ROOT))
        .toList()
        .indexOf(title.toLowerCase(Locale.ROOT));
  }

  static String cell(List<String> row, int index) {
    return index < row.size() ? row.get(index).strip() : "";
  }

  /** Returns a row's id as the names of files spell it. It is empty if the row is no student's. */
  String idIn(List<String> row) {
    if (platform != Platform.MOODLE) {
      return cell(row, idColumn);
    }
    Matcher participant = PARTICIPANT.matcher(cell(row, idColumn));
    return participant.matches() ? participant.group(1) : "";
  }

  /**
   * Returns the name of a row's student. Under Moodle's blind marking there is no name, so the
   * participant's number stands in.
   */
  String nameIn(List<String> row) {
    return switch (platform) {
      case MOODLE -> cell(row, indexOf(heading, "Status") == 1 ? 0 : 1);
      case CANVAS -> cell(row, 0);
      case BLACKBOARD -> cell(row, 1) + " " + cell(row, 0);
    };
  }

  /** Returns the column with this title or heading, if exactly one column has it. */
  public Optional<Column> column(String title) {
    List<Column> named =
        columns.stream()
            .filter(
                column ->
                    column.title().strip().equalsIgnoreCase(title.strip())
                        || cell(heading, column.index()).equalsIgnoreCase(title.strip()))
            .toList();
    return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }

  /** Returns the column for an assignment's grades, or nothing if the teacher must choose. */
  public Optional<Column> columnFor(Assignment assignment) {
    // A lone column that has grades and another title may be last week's.
    boolean onlyOne =
        columns.size() == 1
            && (platform == Platform.MOODLE
                || rows.stream()
                    .filter(row -> !idIn(row).isEmpty())
                    .noneMatch(row -> cell(row, columns.get(0).index()).matches("[\\d.,]+")));
    return onlyOne ? Optional.of(columns.get(0)) : column(assignment.title());
  }

  public String headingOf(Column column) {
    return cell(heading, column.index());
  }
}
