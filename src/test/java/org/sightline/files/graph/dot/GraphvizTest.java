package org.sightline.files.graph.dot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Programs.onPath;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;

/**
 * Compares random DOT with Graphviz's gvpr. Skipped without it, unless -Dsightline.graphviz=true.
 */
class GraphvizTest {
  private static final int GRAPHS = 600;
  private static final List<String> ATTRIBUTES = List.of("label", "weight", "dir");
  private static final List<String> IDS =
      List.of(
          "a",
          "b",
          "c",
          "d",
          "\"a\"",
          "<b>",
          "_e1",
          "Brașov",
          "7",
          "-.5",
          "\"node\"",
          "\"x\" + \"y\"",
          "\"x\\\ny\"",
          "\"q\\\"\\\\\"",
          "\"\\N\\n\"",
          "\"// #\"",
          "<<i>h</i>>");

  /** Prints each graph as one line for each node and edge, with a line of dashes at its end. */
  private static final String LISTING =
      """
      N { printf("%s|%s|%s|%s\\n", $.name, aget($, "label"), aget($, "weight"), aget($, "dir")); }
      E { printf("%s>%s|%s|%s|%s\\n", $.tail.name, $.head.name,
                 aget($, "label"), aget($, "weight"), aget($, "dir")); }
      END_G { printf("----\\n"); }
      """;

  @Test
  void nodesEdgesAndAttributesAreThoseThatGraphvizFinds() throws Exception {
    Assumptions.assumeTrue(Boolean.getBoolean("sightline.graphviz") || onPath("gvpr").isPresent());
    Random random = new Random(26);
    List<String> graphs = Stream.generate(() -> new Writer(random).graph()).limit(GRAPHS).toList();
    for (String text : graphs) {
      DotGraph graph = DotParser.parse(new TextFile("a.dot", text)).first();
      assertThat(
              Stream.concat(
                  graph.nodes().stream().map(node -> line(node.id().text(), node)),
                  graph.edges().stream().map(edge -> line(edge.tail() + ">" + edge.head(), edge))))
          .as(text)
          .containsExactlyInAnyOrderElementsOf(byGraphviz(text));
    }
  }

  @Property(seed = "26", tries = 1000)
  void damagedDotIsReadOrRefusedWithItsPlace(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(new Writer(random).graph());
    int from = random.nextInt(text.length());
    text.delete(from, from + 1 + random.nextInt(random.nextBoolean() ? 3 : 300));
    try {
      DotGraph graph = DotParser.parse(new TextFile("a.dot", text.toString())).first();
      assertThat(graph.nodes().stream().map(node -> node.id().text()))
          .containsAll(graph.edges().stream().map(DotGraph.Edge::head).toList());
    } catch (BadInput refused) {
      assertThat(refused).hasMessageContainingAll("a.dot, line ", "column", "not sound DOT");
    }
  }

  private static String line(String name, DotGraph.Element element) {
    return ATTRIBUTES.stream().map(element::get).collect(Collectors.joining("|", name + "|", ""));
  }

  private static List<String> byGraphviz(String text) throws IOException, InterruptedException {
    Process gvpr =
        new ProcessBuilder(onPath("gvpr").orElseThrow().toString(), "-q", LISTING)
            .redirectErrorStream(true)
            .start();
    try (OutputStream in = gvpr.getOutputStream()) {
      in.write(text.getBytes(UTF_8));
    }
    List<String> lines = new String(gvpr.getInputStream().readAllBytes(), UTF_8).lines().toList();
    assertThat(gvpr.waitFor()).as(text).isZero();
    assertThat(lines).as(text).endsWith("----");
    return lines.subList(0, lines.size() - 1);
  }

  /** Writes a random graph, with a method for each rule of the grammar. */
  private static final class Writer {
    private final Random random;
    private final boolean directed;
    private final boolean strict;

    Writer(Random random) {
      this.random = random;
      directed = random.nextBoolean();
      strict = random.nextInt(3) == 0;
    }

    String graph() {
      return (strict ? oneOf("strict ", "Strict ") : "")
          + (directed ? oneOf("digraph", "DiGraph") : oneOf("graph", "GRAPH"))
          + oneOf("", " g", " \"a b\"")
          + body(0)
          + "\n";
    }

    private String body(int depth) {
      return " {"
          + some(
              depth == 0 ? 9 : 4,
              "",
              () -> statement(depth) + oneOf(";", "\n", " /* } */ ", " // {\n", "\n# a\n"))
          + "}";
    }

    private String statement(int depth) {
      return switch (random.nextInt(7)) {
        case 0 -> oneOf("node", "Node", "edge", "EDGE", "graph") + attributes(false);
        case 1 -> "label = " + id();
        case 2, 3 -> end(depth) + (random.nextBoolean() ? attributes(false) : "");
        default ->
            end(depth)
                + operator()
                + some(2, operator(), () -> end(depth))
                + (random.nextBoolean() ? attributes(!strict) : "");
      };
    }

    private String operator() {
      return directed ? " -> " : " -- ";
    }

    private String end(int depth) {
      return depth < 3 && random.nextInt(4) == 0
          ? oneOf("", "subgraph", "subgraph s", "SubGraph s", "subgraph t") + body(depth + 1)
          : some(2, ", ", () -> id() + oneOf("", "", "", ":p", ":\"p\":ne"));
    }

    private String attributes(boolean mayHaveKey) {
      Supplier<String> attribute =
          () ->
              mayHaveKey && random.nextInt(4) == 0
                  ? "key=" + oneOf("k", "l")
                  : ATTRIBUTES.get(random.nextInt(ATTRIBUTES.size())) + "=" + id();
      return some(2, "", () -> " [" + some(2, oneOf(",", ";", " "), attribute) + "]");
    }

    private String id() {
      return IDS.get(random.nextInt(random.nextBoolean() ? 4 : IDS.size()));
    }

    private String some(int most, String between, Supplier<String> part) {
      return Stream.generate(part)
          .limit(1L + random.nextInt(most))
          .collect(Collectors.joining(between));
    }

    private String oneOf(String... choices) {
      return choices[random.nextInt(choices.length)];
    }
  }
}
