package org.sightline.files.graph;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sightline.files.graph.Imports.dot;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.world.format.BadInput;

/** The expected graphs were worked out by hand, from what Graphviz draws. */
class DotTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          digraph { c; b; a -> {b c} }                                      ==> a>c, a>b
          digraph { {a b} -> subgraph { c -> d } }                          ==> c>d, a>c, a>d, b>c, b>d
          graph { a, b -- c:p:n -- d:sw [weight=2] }                        ==> a-c 2, b-c 2, c-d 2
          graph { edge [len=2] a--b { edge [len=3] b--c } c--d }            ==> a-b 2, b-c 3, c-d 2
          STRICT Graph { a -- b [weight=1]; b -- a [weight=4] }             ==> a-b 4
          digraph { b -> a [dir=both, label=2]; b -> c [label=3] }          ==> b>a 2, a>b 2, b>c 3
          digraph { edge [dir=none] a -> b -> c }                           ==> a-b, b-c
          digraph { a -> b [dir=back] }                                     ==> b>a
          graph { a -- b [dir=forward]; b -- c }                            ==> a>b, b>c, c>b
          graph { a -- b [label="2 km"]; b -- c [label="500m"] }            ==> a-b 2000, b-c 500
          graph { a -- b [label="1 hour"]; b -- c [label="2 hours"] }       ==> a-b 1, b-c 2
          graph { a -- b [label=" $4"]; b -- c [xlabel="cost = 2,5"] }      ==> a-b 4, b-c 2.5
          graph { a -- b [label=<<b>7</b>>, len=2]; b -- c [Weight=3] }     ==> a-b 7, b-c 3
          graph { a -- b [label="1st"]; b -- c [label="2nd"] }              ==> a-b, b-c
          graph { a -- b [f=14, penwidth=2] }                               ==> a-b
          graph { "a" + "b" -- Brașov /* c -- d */ } // e -- f              ==> ab-Brașov
          graph { a -- b; label="Roads\\nand paths" };                      ==> a-b
          """)
  void edgesHaveTheEndsDirectionsAndCostsThatAreDrawn(String text, String edges) throws BadInput {
    assertThat(dot(text).edges()).isEqualTo(edges);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          graph { 0 [label=mill]; 1 [label=""]; 2 }                         ==> mill, 1, 2
          graph { a [label="Old\\nmill\\l"] }                               ==> Old mill
          graph g { node [label="\\G: \\N"]; a; b }                         ==> g: a, g: b
          graph { a; node [label=x]; a; b }                                 ==> a, x
          graph { a [label=<<b>R&amp;D</b><br/>lab>] }                      ==> R&D lab
          graph { a [shape=record, label="<f0> left|{<f1> x\\|y}"] }        ==> left x|y
          graph { a [label=inn]; b [label=inn]; inn }                       ==> inn (a), inn (b), inn
          graph { a [label=b]; b [label=a] }                                ==> b, a
          """)
  void nodesAreNamedByTheirLabels(String text, String nodes) throws BadInput {
    assertThat(dot(text).nodes()).isEqualTo(nodes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          graph { a -- b }                                   ==> every edge costs 1
          graph { a -- b [weight=2]; b -- c }                ==> from "b" to "c" has no cost
          graph { a -- b [weight=2, label=7] }               ==> could be the cost: "label"
          graph { a -- b [f=14] }                            ==> could be the cost: "f"
          graph { a -- b [label="High Street, 3 km"] }       ==> could be the cost: "label"
          graph { a -- b } graph { b -- c }                  ==> holds 2 graphs
          graph { a -- 2b }                                  ==> read as two names
          graph { a -- b [style=invis] }                     ==> 1 invisible edge
          digraph { a -> b [arrowhead=none] }                ==> dir=none
          """)
  void whatIsMadeUpOrLeftOutIsSaid(String text, String remark) throws BadInput {
    assertThat(dot(text).remarks()).contains(remark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          graph { a -> b }                                       ==> column 11: this is not sound DOT: the edges of a graph
          graph { a -- b [label=2km] }                           ==> put quotes round
          graph { a -- "b }                                      ==> column 14: this is not sound DOT: this quotation mark
          graph { a /* b }                                       ==> comment is never closed
          graph { a -- b } c -- d }                              ==> column 18
          graph { a -- b                                         ==> the file ends
          graph { a -- b [weight=heavy] }                        ==> "heavy", but a cost must be a number
          graph { a--b [label="2 km"] b--c [label="3 miles"] }   ==> use one unit
          graph { a -- b [label="1,200 km"] }                    ==> may mean 1200 or 1.2
          """)
  void aFaultIsNamed(String text, String message) {
    assertThatThrownBy(() -> dot(text)).isInstanceOf(BadInput.class).hasMessageContaining(message);
  }

  @Test
  void whatGraphvizHasLaidOutKeepsItsShape() throws BadInput {
    Imports read =
        dot(
            """
            # 1 "roads.gv"
            graph {
              graph [bb="0,0,64,210"];
              node [label="\\N"];
              mill [height=0.5, pos="32,192"];
              inn [pos="32,\\
            105"];
              mill -- inn [label=2, lp="37,148", pos="32,173 32,159 32,137 32,123"];
            }
            """
                .replace("\n", "\r\n"));
    assertThat(read.edges()).isEqualTo("mill-inn 2");
    assertThat(read.node("mill").at().x()).isEqualTo(read.node("inn").at().x());
    assertThat(read.node("mill").at().y()).isLessThan(read.node("inn").at().y());
    assertThat(read.remarks()).doesNotContain("Left out", "labels");
  }

  @Test
  void aLabelMayGiveH() throws BadInput {
    Imports read = dot("graph { n [label=\"Arad\\nh = 366\"]; S [label=\"(h=2)\", h=3]; n -- S }");
    assertThat(read.node("Arad").h()).isEqualTo(366);
    assertThat(read.node("S").h()).isEqualTo(3);
  }

  @Test
  void theCostTheNamesAndTheDirectionCanBeChosen() throws BadInput {
    Imports read =
        Imports.of(
            Dot.read("a.dot", "digraph { a [label=x]; a -> b [weight=2, toll=5] }".getBytes(UTF_8)),
            new GraphOptions(
                null, null, "Toll", GraphOptions.Edges.UNDIRECTED, null, GraphOptions.Names.IDS));
    assertThat(read.edges()).isEqualTo("a-b 5");
    assertThat(read.remarks()).contains("directions are left out", "\"weight\"");
  }

  @Test
  void latin1IsReadOnlyWhereTheGraphDeclaresIt() throws BadInput {
    byte[] declared = "graph { charset=latin1; Köln -- Liège }".getBytes(ISO_8859_1);
    assertThat(Imports.of(Dot.read("a.dot", declared), GraphOptions.USUAL).edges())
        .isEqualTo("Köln-Liège");
    assertThatThrownBy(() -> Dot.read("a.dot", "graph { Köln }".getBytes(ISO_8859_1)))
        .hasMessageContaining("not UTF-8");
  }

  @Test
  void depthAndSizeHaveLimits() throws BadInput {
    assertThat(dot("graph { a -- " + "{".repeat(500) + "b" + "}".repeat(501)).edges())
        .isEqualTo("a-b");
    assertThatThrownBy(() -> dot("graph " + "{".repeat(100_000)))
        .hasMessageContaining("the limit is 500");
    String many = IntStream.range(0, 1500).mapToObj(i -> "n" + i).collect(Collectors.joining(" "));
    assertThatThrownBy(() -> dot("graph { {" + many + "} -- {" + many + "} }"))
        .hasMessageContaining("too many edges");
  }
}
