package org.sightline.files.graph.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.TextFile.Line;

/**
 * Rewrites the edges of a program as plain lines: tuples such as {@code ("S", "A", 3)}, calls and
 * facts such as {@code road(s, a, 3).}, and a dictionary's entries such as {@code "S": {"A": 3}}.
 */
final class EdgesInCode {
  /** A longer line is left as it is, for the reader of lines to refuse. */
  private static final int LONGEST = 1000;

  private static final String NAME = "(\"[^\"]++\"|'[^']++'|[^\\s,:'\"(){}\\[\\]]++)";
  private static final String COST = "(-?\\d[\\d.]*+)";
  private static final String OPEN = "[(\\[{]\\s*+";
  private static final String CLOSE = "\\s*+[)\\]}]";
  private static final String COMMA = "\\s*+,\\s*+";

  private static final Pattern TUPLE =
      Pattern.compile(
          OPEN + NAME + COMMA + NAME + "(?:" + COMMA + "(?:\\w+\\s*=\\s*)?" + COST + ")?" + CLOSE);

  /** All that a line of tuples may have besides them: a function's or a variable's name. */
  private static final Pattern AROUND_TUPLES =
      Pattern.compile("[\\s,]*+(?:new )?[\\w.]*+\\s*+=?[\\s,;.(){}\\[\\]]*+");

  private static final Pattern ENTRY =
      Pattern.compile(NAME + "\\s*+:\\s*+(?:\\[([^\\[\\]]*+)\\]|\\{([^{}]*+)\\})");
  private static final Pattern AROUND_ENTRIES = Pattern.compile("(?:[\\w.]++\\s*+=)?[\\s,;{}]*+");
  private static final Pattern NEIGHBOUR =
      Pattern.compile(
          "\\(\\s*+" + NAME + COMMA + COST + "\\s*+\\)|" + NAME + "(?:\\s*+:\\s*+" + COST + ")?");

  /** A comment, or the line that opens or closes a list. */
  private static final Pattern NO_EDGE =
      Pattern.compile("(?:%|//).*|(?:[\\w.]++\\s*+=)?\\s*+[(\\[{]++|[)\\]}]++[,;]?");

  private EdgesInCode() {}

  static boolean areIn(List<Line> lines) {
    return lines.stream().anyMatch(line -> edgesIn(line.text().strip()).isPresent());
  }

  /** Returns a line for each edge, with the number of the line that it came from. */
  static List<Line> asPlainLines(List<Line> lines) {
    List<Line> plain = new ArrayList<>();
    for (Line line : lines) {
      String text = line.text().strip();
      if (!NO_EDGE.matcher(text).matches()) {
        edgesIn(text)
            .orElse(List.of(text))
            .forEach(edge -> plain.add(new Line(line.number(), edge)));
      }
    }
    return plain;
  }

  private static Optional<List<String>> edgesIn(String text) {
    if (text.length() > LONGEST) {
      return Optional.empty();
    }
    List<String> edges = new ArrayList<>();
    if (isMadeOf(text, ENTRY, AROUND_ENTRIES)) {
      for (Matcher entry = ENTRY.matcher(text); entry.find(); ) {
        String listed = Objects.requireNonNullElse(entry.group(2), entry.group(3));
        for (Matcher to = NEIGHBOUR.matcher(listed); to.find(); ) {
          int name = to.group(1) != null ? 1 : 3;
          edges.add(edge(entry.group(1), " -> ", to.group(name), to.group(name + 1)));
        }
      }
      return Optional.of(edges);
    }
    if (isMadeOf(text, TUPLE, AROUND_TUPLES)) {
      for (Matcher tuple = TUPLE.matcher(text); tuple.find(); ) {
        edges.add(edge(tuple.group(1), "; ", tuple.group(2), tuple.group(3)));
      }
      return Optional.of(edges);
    }
    return Optional.empty();
  }

  private static boolean isMadeOf(String text, Pattern part, Pattern rest) {
    return part.matcher(text).find() && rest.matcher(part.matcher(text).replaceAll("")).matches();
  }

  private static String edge(String from, String between, String to, @Nullable String cost) {
    return unquoted(from) + between + unquoted(to) + (cost == null ? "" : "; " + cost);
  }

  private static String unquoted(String name) {
    return StringUtils.strip(name, "\"'");
  }
}
