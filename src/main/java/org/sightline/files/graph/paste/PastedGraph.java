package org.sightline.files.graph.paste;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.TextFile;
import org.sightline.files.graph.Dot;
import org.sightline.files.graph.EdgeLines;
import org.sightline.files.graph.EdgeTable;
import org.sightline.world.format.BadInput;

/** Tells the notation of a pasted graph from its text, since a paste has no file name. */
public final class PastedGraph {
  private static final Pattern DOT_HEAD =
      Pattern.compile(
          "(?im)^[ \\t]*+(strict\\s++)?(di)?graph(\\s++(\"[^\"]*+\"|[^\\s{=\"]++))?\\s*+\\{");

  private PastedGraph() {}

  /** Reads DOT, a table with a header, or lines of edges as they are typed or written in code. */
  public static Imported read(TextFile pasted) throws BadInput {
    TextFile text = new TextFile(pasted.name(), pasted.text().replace("\uFEFF", ""));
    if (DOT_HEAD.matcher(text.text()).find()) {
      return Dot.read(text).finish(ImportOptions.USUAL);
    }
    List<TextFile.Line> lines = new ArrayList<>();
    text.lines().forEachRemaining(lines::add);
    if (!EdgesInCode.areIn(lines) && EdgeTable.needsItsHeader(text)) {
      return EdgeTable.read(text).finish(ImportOptions.USUAL);
    }
    List<TextFile.Line> edges = EdgesInCode.asPlainLines(lines);
    if (!beginsWithCounts(edges)) {
      return EdgeLines.read(text, edges.iterator());
    }
    Imported read = EdgeLines.read(text, edges.listIterator(1));
    List<String> remarks = new ArrayList<>(read.remarks());
    remarks.add(0, "The first line is taken to count the nodes and edges.");
    return new Imported(read.scenario(), remarks);
  }

  /**
   * Whether the first line is a lone number, or the numbers of nodes and of edges, as in a
   * programming contest. Two numbers that do not fit the other lines are an edge.
   */
  private static boolean beginsWithCounts(List<TextFile.Line> lines) {
    if (lines.size() < 2 || !lines.get(0).text().matches("\\s*\\d{1,9}(\\s+\\d{1,9})?")) {
      return false;
    }
    String[] counts = StringUtils.split(lines.get(0).text());
    Set<String> nodes = new HashSet<>();
    for (TextFile.Line line : lines.subList(1, lines.size())) {
      Stream.of(StringUtils.split(line.text(), " \t,")).limit(2).forEach(nodes::add);
    }
    return counts.length == 1
        || (Integer.parseInt(counts[1]) == lines.size() - 1
            && Integer.parseInt(counts[0]) >= nodes.size());
  }
}
