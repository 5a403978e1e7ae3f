package org.sightline.files.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;

/** Tables and typed lines of edges. In their text, ¶ is the end of a line. */
class EdgeTableTest {
  private static Imports read(String text, GraphOptions options) throws BadInput {
    TextFile file = Imports.file("a.csv", text);
    assertThat(EdgeTable.isOne(file)).as("is a table of edges").isTrue();
    return Imports.of(EdgeTable.read(file), options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          stop1,stop2,minutes¶a,b,2¶b,c,3                    ==> a-b 2, b-c 3       ==> from "stop1" to "stop2"
          Ort,Nachbar,Kosten¶a,b,2¶b,c,3                     ==> a-b 2, b-c 3       ==> from "Kosten"
          km,ToID,FromID¶2,7,8                               ==> 8-7 2              ==> from "FromID" to "ToID"
          Roads, 2024¶¶town,next,km¶a,b,2¶b,c,3              ==> a-b 2, b-c 3       ==> goes both ways
          ,x1,x2,toll¶0,a,b,2¶1,b,c,3                        ==> a-b 2, b-c 3       ==> from "toll".
          station1,station2,line,time¶1,2,7,2¶2,3,7,3        ==> 1-2 2, 2-3 3       ==> could be the cost: "line"
          Ends,,Values¶stop2,stop1,km¶a,b,2¶b,c,3            ==> b-a 2, c-b 3       ==> from "stop1" to "stop2"
          here,there,w¶a,a,1¶a,b,2                           ==> a-a 1, a-b 2       ==> from "w"
          a,b,2¶b,c,3                                        ==> a-b 2, b-c 3       ==> no header
          1,2,5¶2,3,4                                        ==> 1-2 5, 2-3 4       ==> no header
          Start,End,2¶End,c,3                                ==> Start-End 2, End-c 3 ==> no header
          a  b 2¶b c   3                                     ==> a-b 2, b-c 3       ==> no header
          0,1,25¶1,0,25¶1,2,0                                ==> 0-1 25, 1-0 25, 1-2 0 ==> no header
          a,b,2¶a,b,3¶a,b,4¶a,b,5                            ==> a-b 2, a-b 3, a-b 4, a-b 5 ==> hides 3 edges
          a,b¶b,c                                            ==> a-b, b-c           ==> every edge costs 1
          Red,North,a,b,2¶Red,North,b,c,3                    ==> a-b 2, b-c 3       ==> from "column 5"
          Von;Nach;Linie;Fahrzeit¶a;b;7;2,5¶b;c;7;3          ==> a-b 2.5, b-c 3     ==> could be the cost: "Linie"
          station1,station2,line¶1,2,7¶2,3,7                 ==> 1-2, 2-3           ==> could be the cost: "line"
          from,to,Cost,Distance¶a,b,,2¶b,c,,3¶c,d,9,4        ==> a-b 2, b-c 3, c-d 4 ==> could be the cost: "Cost"
          from,to,cost¶a,b,2¶from,to,cost¶b,c,3              ==> a-b 2, b-c 3       ==> from "cost"
          Source,Target,Type,Id¶a,b,Directed,0¶b,c,Undirected,1 ==> a>b, b>c, c>b   ==> taken from "Type"
          Source,Target,Weight,km¶a,b,1,2¶b,c,1,3            ==> a-b 2, b-c 3       ==> could be the cost: "Weight"
          u,v,one_way,length¶a,b,yes,2¶b,c,no,3              ==> a>b 2, b>c 3, c>b 3 ==> taken from "one_way"
          from,to,cost¶a,b,2¶b,a,5                           ==> a>b 2, b>a 5       ==> taken to be directed
          from,to,cost¶a,b,2¶b,a,5¶b,c,1                     ==> a-b 2, b-a 5, b-c 1 ==> uses the cheaper one
          from,to,cost¶a,b,"1,200"¶b,c,900                   ==> a-b 1200, b-c 900  ==> "1,200" is 1200
          from;to;cost¶a;b;1.200¶b;c;2,5                     ==> a-b 1200, b-c 2.5  ==> from "cost"
          from|to|cost¶a|b|1,200¶b|c|1,000.5                 ==> a-b 1200, b-c 1000.5 ==> from "cost"
          from;to;cost¶a;b;1 200 km¶b;c;0,125 km             ==> a-b 1200, b-c 0.125 ==> from "cost"
          """)
  void anyHeaderIsReadAndWhatWasTakenIsSaid(String text, String edges, String remark)
      throws BadInput {
    Imports read = read(text, GraphOptions.USUAL);
    assertThat(read.edges()).isEqualTo(edges);
    assertThat(read.remarks()).contains(remark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          from,to,cost¶a,b,¶b,c,5                    ==> line 2: cell C2, under "cost", is empty
          x1,x2,toll¶a,b,2¶b,c,¶c,d,1                ==> cell C3, under "toll", is empty
          from,to,cost¶a,b,2¶b,c,far                 ==> cell C3, under "cost", is "far"
          from,to,cost¶a,b,-2                        ==> cannot be negative
          from\tto\tcost¶a\tb\t1,200¶b\tc\t900       ==> cell C2, under "cost", is "1,200", which may mean 1200 or 1.2
          from;to;cost¶a;b;1.200¶b;c;900             ==> may mean 1.2 or 1200
          from;to;cost¶a;b;1.5¶b;c;2,5               ==> cell C3
          from,to,type¶a,b,directed¶b,c,sideways     ==> must be Directed or Undirected
          Target,Type,Weight¶a,Directed,1¶b,Directed,2 ==> no two columns look like the ends
          Red,North,a,b,2,9¶Red,North,b,c,3,9        ==> could be in "column 5" (such as "2"), "column 6" (such as "9")
          Flight,From,To,Departs,Duration¶1,a,b,0900,7:30 ==> could be in "Departs" (such as "0900"), "Duration"
          id,name,line,next¶1,a,red,2-5;3-1¶2,b,red,1-5¶3,c,tan,1-1 ==> no two columns look like the ends
          '# Towns: name, y, x¶a, 4.5, 2.5¶b, 3.5, 1.5¶# Roads: one, other, km¶a, b, 140' ==> line 4: a second table
          0,4.5,2.5¶4.5,0,1.5¶2.5,1.5,0              ==> this is a matrix
          0,12,5,7¶9,0,1,4¶5,1,0,3¶7,4,3,0           ==> this is a matrix
          a b 2¶b c 3¶c New York 4                   ==> round a name with a space
          0,2,5¶2,0,1¶5,1,0                          ==> this is a matrix
          A,B,C¶0,2,5¶2,0,1¶5,1,0                    ==> this is a matrix
          0,2,5,7¶2,0,1,3¶5,1,0,4¶7,3,4,0            ==> this is a matrix
          ,a,b,c¶a,0,4,5¶b,4,0,6¶c,5,6,0             ==> this is a matrix
          id,lat,lon,name¶1,51.5,0.2,a¶2,51.6,0.3,b  ==> no two columns look like the ends
          """)
  void whatIsInDoubtIsRefusedWithItsCell(String text, String message) {
    assertThatThrownBy(() -> read(text, GraphOptions.USUAL))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void columnsAreChosenByNameOrNumber() throws BadInput {
    String table = "from;to;via;cost;toll¶a;b;c;;1,200";
    assertThat(
            read(
                    table,
                    new GraphOptions(
                        "VIA",
                        "1",
                        "5",
                        GraphOptions.Edges.DIRECTED,
                        GraphOptions.DecimalMark.COMMA,
                        null))
                .edges())
        .isEqualTo("c>a 1.2");
    assertThat(read(table, new GraphOptions(null, null, "none", null, null, null)).edges())
        .isEqualTo("a-b");
    assertThatThrownBy(() -> read(table, new GraphOptions(null, null, "tol", null, null, null)))
        .hasMessageContaining("did you mean \"toll\"?");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,1,0¶1,0,1",
        "S,0¶1,G",
        "sep=;¶S;.;#¶.;#;G",
        "..#¶#..",
        "0 1 0¶1 0 1",
        "My maze¶# S #¶#   #",
        "0,1,1,0¶1,0,1,1¶1,1,0,1¶0,1,1,0",
        "[0, 1, 0],¶[0, 1, 1]",
        "0,0,2¶0,1,0",
        "0,1,x,0,1¶1,0,0,1,0",
        "3,4,5,6¶7,8,9,3"
      })
  void aGridIsNoTableEvenWithAMistakeInIt(String text) {
    assertThat(EdgeTable.isOne(Imports.file("a.csv", text))).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          a b 2¶b c                    ==> a-b 2, b-c            ==> from "b" to "c" has no cost
          a -> b 2¶b c 3               ==> a>b 2, b>c 3          ==> a line with none goes one way too
          a <- b 2¶b <-> c 3¶c -- d 4  ==> b>a 2, b>c 3, c>b 3, c>d 4, d>c 4 ==> The start
          a b 2¶b a 5                  ==> a>b 2, b>a 5          ==> taken to be directed
          from to cost¶source target 3 ==> source-target 3       ==> The start
          """)
  void typedLinesKeepTheirDirectionsAndSayWhatTheyLack(String text, String edges, String remark)
      throws BadInput {
    Imports read = new Imports(EdgeLines.read(Imports.file("pasted", text)));
    assertThat(read.edges()).isEqualTo(edges);
    assertThat(read.remarks()).contains(remark);
  }

  @Test
  void aTypedThousandIsNotTakenForDecimals() {
    assertThatThrownBy(() -> EdgeLines.read(Imports.file("pasted", "a b 900¶b c 1,200")))
        .hasMessageContainingAll("line 2", "1200 or 1.2");
  }

  @Test
  void dimacsOfAnotherProblemSaysSo() throws BadInput {
    assertThat(new Imports(Dimacs.read(Imports.file("a.gr", "p max 2 1¶a 1 2 7"), null)).remarks())
        .contains("may not be meant as costs");
  }
}
