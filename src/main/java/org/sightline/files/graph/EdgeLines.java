package org.sightline.files.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Imported;
import org.sightline.files.TextFile;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Reads a graph as people type one: a line such as {@code S A 3} for each edge. */
public final class EdgeLines {
  private static final Pattern ARROW = Pattern.compile("-+>|→|=>");
  private static final Pattern BACK_ARROW = Pattern.compile("<-+|←");
  private static final Pattern TWO_WAYS = Pattern.compile("<-+>|<=>|↔|(?<![<-])--++(?!>)");
  private static final Pattern HEADER =
      Pattern.compile("(?i)\\W*+(from|source|src)\\W++(to|target|dst|destination)\\b\\D*+");
  private static final Pattern H_OF =
      Pattern.compile("(?i)h\\s*\\(\\s*(.+?)\\s*\\)\\s*[=:]?\\s*(\\S+)");
  private static final Pattern WITH_H = Pattern.compile("(?i)(.+?)[\\s:,]+h\\s*=\\s*(\\S+)");
  private static final Pattern END = Pattern.compile("(?i)(start|goals?)\\s*[:=]\\s*(.+)");
  private static final Pattern BETWEEN =
      Pattern.compile("\\s*(?:<-+>?|<=>|↔|←|-+>|→|=>|--+|–|—|\\s-\\s|[\\t;:]|,(?!\\d+$)|=)\\s*");

  /** A hyphen joins two nodes only where the line would otherwise name one. */
  private static final Pattern HYPHENED = Pattern.compile("([^\\s-]+)-([^\\s-]+)(\\s+[\\d.,]+|)");

  private final GraphBuilder graph;
  private final List<FileGraph.Edge> edges = new ArrayList<>();
  private final List<String> costs = new ArrayList<>();

  /** The edges that were written with neither an arrow nor a dash. */
  private final BitSet unmarked = new BitSet();

  private EdgeLines(String name) {
    graph = new GraphBuilder(name);
  }

  public static Imported read(TextFile file) throws BadInput {
    return read(file, file.lines());
  }

  /** Reads these lines, which stand for those of the file. */
  public static Imported read(TextFile file, Iterator<TextFile.Line> lines) throws BadInput {
    EdgeLines reader = new EdgeLines(file.name());
    while (lines.hasNext()) {
      TextFile.Line line = lines.next();
      String text = line.text().replace('\u00a0', ' ').replace("\uFEFF", "").strip();
      if (!text.isEmpty() && !text.startsWith("#") && !HEADER.matcher(text).matches()) {
        reader.read(text, cause -> file.fault(line, cause));
      }
    }
    return reader.imported();
  }

  private Imported imported() throws BadInput {
    @Nullable Double[] amounts =
        Amounts.of(
            new EdgeAttribute(
                "cost", costs, (edge, cause) -> edges.get(edge).here().fault("the cost " + cause)),
            Amounts.Habit.TYPED,
            null,
            graph::remark);
    if (edges.stream().allMatch(edge -> edge.way() == Way.BOTH)) {
      return graph.imported(
          graph.edges(edges, amounts, UnstatedDirection.of(edges, amounts, graph::remark)));
    }
    if (!unmarked.isEmpty()) {
      graph.remark(
          "Some lines have an arrow, so a line with none goes one way too. Write A -- B for an edge"
              + " that goes both ways.");
    }
    unmarked.stream()
        .forEach(
            i -> {
              FileGraph.Edge edge = edges.get(i);
              edges.set(i, new FileGraph.Edge(edge.from(), edge.to(), Way.FORWARD, edge.here()));
            });
    return graph.imported(graph.edges(edges, amounts, null));
  }

  private void read(String text, GraphBuilder.Here here) throws BadInput {
    if (text.length() > 1000) {
      throw here.fault("this line is too long to be an edge");
    }
    Matcher estimate =
        Stream.of(H_OF, WITH_H)
            .map(form -> form.matcher(text))
            .filter(Matcher::matches)
            .findFirst()
            .orElse(null);
    Matcher end = END.matcher(text);
    if (estimate != null) {
      graph.put(
          graph
              .node(estimate.group(1), here)
              .withH(GraphBuilder.amount("h", estimate.group(2).replace(',', '.'), here)));
    } else if (end.matches() && end.group(1).equalsIgnoreCase("start")) {
      graph.start(graph.node(end.group(2), here).id());
    } else if (end.matches()) {
      for (String goal : end.group(2).split("\\s*,\\s*", 0)) {
        graph.goal(graph.node(goal, here).id());
      }
    } else {
      List<String> parts = parts(text);
      if (parts.size() < 2 || parts.size() > 3) {
        throw here.fault(
            Wording.quoted(text)
                + " is not an edge. Write two nodes and a cost, as in S A 3, with commas between"
                + " them if a name has a space; or h(A) = 4, start: S or goal: G");
      }
      Way way = arrowIn(text);
      unmarked.set(edges.size(), way == null);
      edges.add(
          new FileGraph.Edge(
              graph.node(parts.get(0), here).id(),
              graph.node(parts.get(1), here).id(),
              way == null ? Way.BOTH : way,
              here));
      costs.add(parts.size() == 2 ? "" : parts.get(2));
    }
  }

  /** Returns the way that a line's arrow or dash points, or null if the line has neither. */
  private static @Nullable Way arrowIn(String text) {
    if (TWO_WAYS.matcher(text).find()) {
      return Way.BOTH;
    }
    if (ARROW.matcher(text).find()) {
      return Way.FORWARD;
    }
    return BACK_ARROW.matcher(text).find() ? Way.BACK : null;
  }

  /** Splits a line into two names and a cost. Spaces divide them only if nothing else does. */
  private static List<String> parts(String text) {
    boolean commas = text.contains(",") && !text.matches(".*[\\s;]\\d+,\\d+");
    List<String> parts =
        new ArrayList<>(List.of(BETWEEN.split(commas ? text.replace(',', ';') : text, 0)));
    if (parts.size() == 1) {
      Matcher hyphened = HYPHENED.matcher(text);
      return List.of(
          (hyphened.matches() ? hyphened.replaceFirst("$1 $2$3") : text).split("\\s+", 0));
    }
    if (parts.size() == 2) {
      String last = parts.get(1);
      int space = last.lastIndexOf(' ');
      if (space > 0 && GraphBuilder.isNumber(last.substring(space + 1).replace(',', '.'))) {
        return List.of(parts.get(0), last.substring(0, space).strip(), last.substring(space + 1));
      }
      if (GraphBuilder.isNumber(last) && parts.get(0).matches("\\S+\\s+\\S+")) {
        return Stream.concat(Stream.of(parts.get(0).split("\\s+", 0)), Stream.of(last)).toList();
      }
    }
    return parts;
  }
}
