package org.sightline.files.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.api.Cell;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.Samples;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.Texts;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Shape;
import org.sightline.world.format.BadInput;

class TiledMapTest {
  private static final String WALLS = "#..\n.##";

  /** A plain tile, one flipped all three ways, and a flag with no tile under it. */
  private static final int[] IDS = {7, 0, 0x80000000, 0, 0xE0000001, 300};

  @TempDir Path folder;

  private Imported read(String name, String text, String... walls) throws IOException, BadInput {
    return ScenarioFiles.open(Files.writeString(folder.resolve(name), text))
        .finish(
            new ImportOptions(walls.length == 0 ? null : List.of(walls), null, null, null, null));
  }

  private static String json(String layers) {
    return ("{'type': 'map', 'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 16,"
            + " 'tileheight': 16, 'layers': ["
            + layers
            + "]}")
        .replace('\'', '"');
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
  void everyPackingGivesTheSameWallsInBothFormats(String compression) throws Exception {
    String data = Samples.base64(compression, IDS);
    assertThat(
            read(
                    "a.tmx",
                    Samples.tmx(
                        "<layer name='a' width='3' height='2'><data encoding='base64' compression='"
                            + compression
                            + "'>\n  "
                            + data
                            + "\n</data></layer>"))
                .scenario()
                .tiles())
        .hasToString(WALLS);
    assertThat(
            read(
                    "a.json",
                    json(
                        "{'type': 'tilelayer', 'width': 3, 'height': 2, 'encoding': 'base64',"
                            + " 'compression': '"
                            + compression
                            + "', 'data': '"
                            + data
                            + "'}"))
                .scenario()
                .tiles())
        .hasToString(WALLS);
  }

  @Test
  void listedTilesDoToo() throws Exception {
    String csv = "7,0,2147483648,\n0,3758096385,300";
    assertThat(
            read(
                    "a.TMX",
                    "\uFEFF\r\n" + Samples.tmx(Samples.layer("a", csv)).replace("\n", " \r\n"))
                .scenario()
                .tiles())
        .hasToString(WALLS);
    assertThat(
            read(
                    "a.tmx",
                    Samples.tmx(
                        "<layer><data><tile gid='7'/><tile/><tile gid='0'/><tile/><tile"
                            + " gid='1'/><tile gid='2'/></data></layer>"))
                .scenario()
                .tiles())
        .hasToString(WALLS);
    assertThat(
            read("a.tmj", json("{'type': 'tilelayer', 'data': [" + csv + "]}")).scenario().tiles())
        .hasToString(WALLS);
  }

  @Test
  void theLayerNamedLikeWallsIsTheDefaultAndOtherwiseTheyAreListed() throws Exception {
    String ground = Samples.layer("Ground", "1,1,1,1,1,1");
    Imported usual =
        read(
            "a.tmx",
            Samples.tmx(
                ground
                    + "<group name='Level'>"
                    + Samples.layer("Collision", "1,0,0,0,1,1")
                    + "</group>"));
    assertThat(usual.scenario().tiles()).hasToString(WALLS);
    assertThat(usual.remarks()).contains("Left out layers: \"Ground\".");

    String two =
        Samples.tmx(
            ground + Samples.layer("Trees", "1,0,0,0,0,0") + Samples.layer("Rocks", "0,0,0,0,1,1"));
    assertThatThrownBy(() -> read("a.tmx", two))
        .hasMessageEndingWith("the tile layers are \"Ground\", \"Trees\", \"Rocks\"");
    assertThat(read("a.tmx", two, "trees", "Rocks").scenario().tiles()).hasToString(WALLS);
    assertThatThrownBy(() -> read("a.tmx", two, "Walls"))
        .hasMessageContaining("there is no layer called \"Walls\"");
  }

  @Test
  void anInfiniteMapIsAsLargeAsItsChunksAndItsObjectsMoveWithIt() throws Exception {
    Imported imported =
        read(
            "a.tmx",
            Samples.tmx(
                    "<layer name='a'><data encoding='csv'><chunk x='-2' y='-1' width='2'"
                        + " height='1'>1,0</chunk><chunk x='0' y='0' width='2'"
                        + " height='1'>0,1</chunk></data></layer><objectgroup><object x='0' y='0'"
                        + " width='4' height='4'/></objectgroup>")
                .replace("<map ", "<map infinite=\"1\" "));
    assertThat(imported.scenario().tiles()).hasToString("#...\n...#");
    assertThat(imported.scenario().shapes().get(0).points().get(0)).isEqualTo(new Point(32, 16));
    assertThat(imported.remarks()).contains("Cell (0, 0) here is (-2, -1) in Tiled.");
  }

  @Test
  void objectsBecomeShapesAndPathsAndTheRestAreCounted() throws Exception {
    Imported xml =
        read(
            "a.tmx",
            Samples.tmx(
                """
                <group offsetx='1'><objectgroup offsety='2'>
                <object name='door' x='10' y='0' width='8' height='4' rotation='90'/>
                <object name='door' x='0' y='0' width='20' height='10'><ellipse/></object>
                <object x='5' y='5'><polygon points='0,0 4,0 0,-3'/></object>
                <object name='beat' x='7' y='6'><polyline points='0,0 32,0 32,16'/></object>
                <object x='1' y='1'><point/></object><object gid='4' x='1' y='1' width='3' height='3'/>
                </objectgroup></group><imagelayer/>\
                """));
    List<Shape> shapes = xml.scenario().shapes();
    assertThat(shapes).extracting(Shape::id).containsExactly("door", "door 2", "shape");
    // A quarter turn clockwise about (10, 0) sends its width down the screen, and its height left.
    assertThat(shapes.get(0).points())
        .containsExactly(new Point(11, 2), new Point(11, 10), new Point(7, 10), new Point(7, 2));
    assertThat(Jts.polygon(shapes.get(1).points()).getArea())
        .isCloseTo(Math.PI * 10 * 5, within(2.5));
    assertThat(shapes.get(2).points())
        .containsExactly(new Point(6, 7), new Point(10, 7), new Point(6, 4));
    assertThat(xml.scenario().paths().get(0).tiles())
        .containsExactly(new Cell(0, 0), new Cell(1, 0), new Cell(2, 0), new Cell(2, 1));
    assertThat(xml.remarks()).contains("Left out point objects: 1.", "Left out tile objects: 1.");

    assertThat(
            read(
                "a.json",
                json(
                    """
                    {'type': 'group', 'offsetx': 1, 'layers': [{'type': 'objectgroup', 'offsety': 2, 'objects': [
                      {'name': 'door', 'x': 10, 'y': 0, 'width': 8, 'height': 4, 'rotation': 90}, {'name': 'door', 'width': 20, 'height': 10, 'ellipse': true},
                      {'x': 5, 'y': 5, 'polygon': [{'x': 0, 'y': 0}, {'x': 4, 'y': 0}, {'x': 0, 'y': -3}]},
                      {'name': 'beat', 'x': 7, 'y': 6, 'polyline': [{'x': 0, 'y': 0}, {'x': 32, 'y': 0}, {'x': 32, 'y': 16}]},
                      {'point': true}, {'gid': 4}]}]}, {'type': 'imagelayer'}\
                    """)))
        .isEqualTo(
            new Imported(
                xml.scenario(),
                xml.remarks().stream()
                    .filter(remark -> !remark.startsWith("The tileset"))
                    .toList()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          orthogonal  | isometric   | a.tmx: this map is "isometric"
          orthogonal  | hexagonal   | this map is "hexagonal"
          orthogonal  | staggered   | a kind of isometric
          "3" height  | "5000" height | from 1 to 4096
          0,1,1       | 0,1         | line 4: this layer has 5 tiles, not the 6
          0,1,1       | 0,x,1       | tile 5 is "x"
          csv         | hex         | must be csv or base64
          </layer>    | </layr>     | line 4: this is not sound XML
          """)
  void refusalsNameThePlaceAndTheCause(String old, String replacement, String message) {
    assertThat(
            Texts.refusal(
                "a.tmx", Samples.tmx(Samples.layer("a", "1,0,0,0,1,1")).replace(old, replacement)))
        .contains(message);
  }

  @Test
  void noMoreIsUnpackedThanTheLayerHasCells() throws IOException {
    String bomb = Samples.base64("zlib", new int[4_000_000]);
    assertThat(
            Texts.refusal(
                "a.tmx",
                Samples.tmx(
                    "<layer><data encoding='base64' compression='zlib'>"
                        + bomb
                        + "</data></layer>")))
        .contains("more tiles than the 6");
  }

  @Test
  void entitiesAreOffButAnOldDoctypeIsNoObstacle() throws Exception {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "1");
    String map = Samples.tmx(Samples.layer("a", "&x;,0,0,0,1,1"));
    assertThat(
            Texts.refusal(
                "a.tmx",
                map.replace(
                    "<map ",
                    "<!DOCTYPE map [<!ENTITY x SYSTEM \"" + secret.toUri() + "\">]><map ")))
        .contains("not sound XML", "\"x\"");
    assertThat(
            read(
                    "a.tmx",
                    map.replace("&x;", "1")
                        .replace("<map ", "<!DOCTYPE map SYSTEM \"absent.dtd\"><map "))
                .scenario()
                .tiles())
        .hasToString(WALLS);
  }
}
