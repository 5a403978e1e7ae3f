package org.sightline.course.check.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.algorithm.search.variables.Values;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.DoesNotCompile.Complaint;
import org.sightline.course.check.Language;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
import org.sightline.world.Wording;

/**
 * Says what was tried on a file that no shape fits, and writes a function for the student to fill
 * in.
 */
public final class Adapter {
  /**
   * The function that is tried before any other, and whose lines are never steps. In Java it is
   * sightlineAdapter.
   */
  static final String NAME = "sightline_adapter";

  private static final Pattern BLANK =
      Pattern.compile("\\s*(result =|return) .*(?<!\\w)___(?!\\w).*");

  private static final String IN_PYTHON =
      """
      # Sightline calls this function, and this function calls yours. Fill in each ___.
      def sightline_adapter(maze, start, end):
          # maze is a list of rows, with 0 for ground and 1 for a wall.
          # start and end are (row, column).
          result = CALL
          # Return the path as a list of (row, column), or None if there is no route.
          return ___
      """;

  private static final String IN_JAVA =
      """
      // Sightline calls this method, and this method calls yours. Fill in each ___.
      class SightlineAdapter {
        static java.util.List<int[]> sightlineAdapter(int[][] maze, int[] start, int[] end) {
          // maze is an array of rows, with 0 for ground and 1 for a wall.
          // start and end are {row, column}.
          var result = CALL;
          // Return the path as a list of {row, column}, or null if there is no route.
          return ___;
        }
      }
      """;

  private Adapter() {}

  /** Returns the first line of an adapter that still has a blank to fill in. */
  public static Optional<SourceLine> firstBlank(String code) {
    if (!code.contains("___")) {
      return Optional.empty();
    }
    List<String> lines = List.of(code.split("\r?\n", -1));
    return IntStream.range(0, lines.size())
        .filter(row -> BLANK.matcher(lines.get(row)).matches())
        .mapToObj(row -> new SourceLine("", row + 1))
        .findFirst();
  }

  /** Says what an adapter did when it was given the map that its comments promise. */
  static DoesNotCompile failure(Source source, Shape call, Probes probes) {
    Transcript run = probes.run(call, Probes.OPEN.get(0).trip(Axes.USUAL), Request.Manner.BRIEF);
    String did =
        run.outcome() == Transcript.Outcome.RETURNED
            ? "returned "
                + Answer.Given.by(run).at(List.of("answer")).map(Values::brief).orElse("nothing")
                + ", which is not the list of cells from the start to the end. If your function"
                + " gives only a cost, change it to take both ends and to return its path"
            : run.detail();
    return new DoesNotCompile(
        List.of(
            source.complaintAt(
                run.line(),
                "Sightline gave the adapter one row of five 0s, with the start at (0, 0) and the"
                    + " end at (0, 4). It "
                    + did
                    + ".")));
  }

  static DoesNotCompile refusal(
      Source source, List<Outline.Routine> tried, Probes probes, boolean ignoresWalls) {
    List<String> sentences = new ArrayList<>();
    if (tried.isEmpty()) {
      sentences.add(
          "The file has no function that could be a search. Sightline looks for one such as"
              + " astar(maze, start, end), or find_path(grid, start, goal).");
    } else {
      sentences.add(
          "Sightline tried "
              + Wording.someOf(tried.stream().map(Outline.Routine::name).distinct().toList())
              + " on tiny maps, as rows of numbers or characters"
              + (source.language() == Language.PYTHON ? ", as a graph and as a Pacman problem" : "")
              + ", with the arguments in each order that their names allow. "
              + (ignoresWalls
                  ? "A path came back, but it went through every symbol that was tried for a wall."
                  : "No call gave a path from the start to the goal."));
    }
    // The likeliest calls come first, so the first error may be the student's own mistake.
    probes
        .firstCrash()
        .filter(any -> !ignoresWalls)
        .ifPresent(crash -> sentences.add("In one of the calls it " + crash + "."));
    probes.remarks().stream().limit(3).forEach(remark -> sentences.add(remark.sentence()));
    boolean lacksModule =
        probes.remarks().stream()
            .anyMatch(
                remark ->
                    remark.kind() == Remark.Kind.MISSING || remark.kind() == Remark.Kind.CUT_SHORT);
    List<Complaint> complaints =
        new ArrayList<>(
            List.of(
                source
                    .complaintAt(SourceLine.UNKNOWN, String.join(" ", sentences))
                    .mayCompileElsewhere(lacksModule)));
    if (!source.text().contains(NAME) && !source.text().contains("sightlineAdapter")) {
      complaints.add(
          new Complaint(
              SourceLine.UNKNOWN,
              "To run it, put this adapter at the end of the file, and fill in its blanks.",
              text(source.language(), tried),
              Complaint.Kind.ADAPTER));
    }
    return new DoesNotCompile(complaints);
  }

  private static String text(Language language, List<Outline.Routine> tried) {
    boolean isPython = language == Language.PYTHON;
    String call =
        tried.stream()
            .findFirst()
            .map(
                routine -> {
                  String owner = StringUtils.substringBeforeLast(routine.name(), ".");
                  String callee =
                      routine.makesObject()
                          ? (isPython ? "" : "new ")
                              + owner
                              + blanks(routine.making(), isPython)
                              + "."
                              + routine.simpleName()
                          : routine.name();
                  return callee + blanks(routine.parameters(), isPython);
                })
            .orElse("___");
    return (isPython ? IN_PYTHON : IN_JAVA).replace("CALL", call);
  }

  private static String blanks(List<Outline.Parameter> parameters, boolean isPython) {
    return parameters.stream()
        .filter(parameter -> !parameter.hasDefault())
        .map(
            parameter ->
                isPython ? parameter.name() + "=___" : "/* " + parameter.name() + " */ ___")
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
