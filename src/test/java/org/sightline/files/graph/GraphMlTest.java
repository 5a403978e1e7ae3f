package org.sightline.files.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.sightline.files.TextFile;
import org.sightline.geometry.Point;
import org.sightline.world.format.BadInput;

class GraphMlTest {
  private static Imports read(String content) throws BadInput {
    return Imports.of(
        GraphMl.read(
            new TextFile(
                "a.graphml",
                "<graphml xmlns:y='http://www.yworks.com/xml/graphml'>" + content + "</graphml>")),
        GraphOptions.USUAL);
  }

  private static String yedNode(String id, int y, String label) {
    return "<node id='%s'><data key='n'><y:ShapeNode><y:Geometry x='0' y='%s' width='30' height='30'/>"
            .formatted(id, y)
        + "<y:NodeLabel hasText='false'/><y:NodeLabel>"
        + label
        + "<y:LabelModel> </y:LabelModel></y:NodeLabel></y:ShapeNode></data></node>";
  }

  private static String yedEdge(String ends, String arrows, String label) {
    return "<edge %s><data key='e'><y:PolyLineEdge><y:Arrows %s/>".formatted(ends, arrows)
        + "<y:EdgeLabel>%s</y:EdgeLabel></y:PolyLineEdge></data></edge>".formatted(label);
  }

  @Test
  void yedGivesLabelsArrowsAndGroups() throws BadInput {
    Imports read =
        read(
            "<key id='n' for='node' yfiles.type='nodegraphics'/><graph edgedefault='directed'>"
                + yedNode("n0", 0, "Old\nmill")
                + "<node id='n1'><graph>"
                + yedNode("n1::n0", 80, "inn")
                + yedNode("n1::n1", 160, "keep")
                + yedEdge("source='n1::n0' target='n1::n1'", "source='delta' target='none'", "3 km")
                + "</graph></node>"
                + yedEdge("source='n0' target='n1::n0'", "source='none' target='none'", "2 km")
                + yedEdge("source='n0' target='n1::n1'", "source='none' target='standard'", "9 km")
                + "</graph>");
    assertThat(read.nodes()).isEqualTo("Old mill, inn, keep");
    assertThat(read.edges())
        .isEqualTo("keep>inn 3, Old mill>inn 2, inn>Old mill 2, Old mill>keep 9");
    assertThat(read.node("Old mill").at().y()).isLessThan(read.node("inn").at().y());
    assertThat(read.remarks()).contains("1 group", "direction of 2 edges");
  }

  @Test
  void osmnxGivesLengthsParallelStreetsAndAMapWithNorthUp() throws BadInput {
    Imports read =
        read(
            """
            <key id='c' for='graph' attr.name='crs'/><key id='o' for='edge' attr.name='osmid'/>
            <key id='l' for='edge' attr.name='length'/><key id='t' for='edge' attr.name='travel_time'/>
            <key id='d1' for='node' attr.name='x'/><key id='d2' for='node' attr.name='y'/>
            <graph edgedefault='directed'>
            <node id='a'><data key='d1'>10.000</data><data key='d2'>60.000</data></node>
            <node id='b'><data key='d1'>10.002</data><data key='d2'>60.001</data></node>
            <edge source='a' target='b' id='0'>
            <data key='o'>77</data><data key='l'>160.5</data><data key='t'>12</data></edge>
            <edge source='a' target='b' id='1'><data key='l'>200</data></edge>
            <data key='c'>epsg:4326</data></graph>
            """);
    assertThat(read.edges()).isEqualTo("a>b 160.5, a>b 200");
    assertThat(read.remarks()).contains("from \"length\"", "could be the cost: \"travel_time\".");
    // At 60° north, a degree of longitude is half a degree of latitude.
    Point step = read.node("b").at().minus(read.node("a").at());
    assertThat(step.x()).isPositive().isCloseTo(-step.y(), within(1.0));
  }

  @Test
  void gephisWeightsOfOneGiveWayToItsLabels() throws BadInput {
    assertThat(
            read("""
            <key attr.name='label' for='node' id='label'/><key attr.name='weight' for='edge' id='w'/>
            <key attr.name='Edge Label' for='edge' id='edgelabel'/><graph edgedefault='undirected'>
            <node id='0'><data key='label'>mill</data></node><node id='1'/>
            <edge source='0' target='1'><data key='edgelabel'>4</data><data key='w'>1.0</data></edge>
            </graph>
            """)
                .edges())
        .isEqualTo("mill-1 4");
  }

  @Test
  void aDefaultHoldsOnlyForWhatItsKeyIsFor() throws BadInput {
    Imports read =
        read(
            """
            <key id='a' for='node' attr.name='weight'><default>7</default></key>
            <key id='b' for='edge' attr.name='h'><default>5</default></key>
            <graph edgedefault='undirected'><node id='a'/><node id='b'/><node id='c'/>
            <edge source='a' target='b' directed='1'/><edge source='b' target='c' directed='0'/></graph>
            <graph><node id='z'/></graph>
            """);
    assertThat(read.edges()).isEqualTo("a>b, b>c, c>b");
    assertThat(read.node("a").h()).isZero();
    assertThat(read.remarks()).contains("every edge costs 1", "holds 2 graphs");
  }

  @Test
  void networkxMayGiveOneAttributeTwoKeys() throws BadInput {
    assertThat(
            read("""
            <key id='d0' for='edge' attr.name='weight' attr.type='long'/>
            <key id='d1' for='edge' attr.name='weight' attr.type='double'/>
            <graph edgedefault='undirected'><node id='(0, 1)'/><node id='b'/>
            <edge source='(0, 1)' target='b'><data key='d0'>2</data></edge>
            <edge source='b' target='b'><data key='d1'>2.5e-01</data></edge></graph>
            """)
                .edges())
        .isEqualTo("(0, 1)-b 2, b-b 0.25");
  }

  @Test
  void graphOnlineWritesItsDataOnTheElements() throws BadInput {
    assertThat(
            read("""
            <graph><node id='1' mainText='A' positionX='1' positionY='2'/><node id='2' mainText='B'/>
            <edge source='1' target='2' isDirect='false' weight='177'/></graph>
            """)
                .edges())
        .isEqualTo("A-B 177");
  }

  @Test
  void groupsMayNotBeNestedWithoutEnd() {
    StringBuilder nested = new StringBuilder();
    for (int depth = 0; depth < 600; depth++) {
      nested.append("<graph><node id='").append(depth).append("'>");
    }
    assertThatThrownBy(() -> read(nested.toString())).isInstanceOf(BadInput.class);
  }
}
