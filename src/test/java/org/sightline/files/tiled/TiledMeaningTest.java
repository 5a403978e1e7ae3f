package org.sightline.files.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.Samples;
import org.sightline.files.ScenarioFiles;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.CellGrid;

/** What is taken for a wall, an obstacle or a start when the user does not say. */
class TiledMeaningTest {
  private static final String MIXED = Samples.layer("Ground", "1,2,1,1,3,1");

  @TempDir Path folder;

  private Imported read(String content) throws IOException, BadInput {
    return read(content, ImportOptions.USUAL);
  }

  private Imported read(String content, ImportOptions options) throws IOException, BadInput {
    return ScenarioFiles.open(Files.writeString(folder.resolve("a.tmx"), Samples.tmx(content)))
        .finish(options);
  }

  @Test
  void onAFullLayerTheCommonestTileIsGroundUnlessTilesArePicked() throws Exception {
    assertThat(read(MIXED).scenario().tiles()).hasToString(".#.\n.#.");
    assertThat(read(MIXED).remarks().get(0))
        .contains("the commonest, 1, is taken as ground and the others as walls: 2-3");
    assertThat(
            read(MIXED, new ImportOptions(null, TileIds.parse("3; 7 - 9"), null, null, null))
                .scenario()
                .tiles())
        .hasToString("...\n.#.");
    assertThat(read(MIXED, new ImportOptions(List.of("ground"), null, null, null, null)).remarks())
        .first()
        .asString()
        .startsWith("Every cell is a wall");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<tileset><tile id='1'><properties><property name='Collides'"
            + " value='true'/></properties></tile></tileset>",
        "<tileset><tile id='1' class='Wall'/></tileset>",
        "<tileset><tile id='1'><properties><property name='walkable'"
            + " value='false'/></properties></tile><tile id='2'><properties><property name='solid'"
            + " value='false'/></properties></tile></tileset>",
        "<tileset tilewidth='16' tileheight='16'><tile id='1'><objectgroup><object width='16'"
            + " height='15'/></objectgroup></tile></tileset>",
        "{\"tiles\": [{\"id\": 1, \"properties\": [{\"name\": \"collides\", \"value\": true}]}]}"
      })
  void aTilesetInAFileOfItsOwnSaysWhichTilesCollide(String tileset) throws Exception {
    Files.writeString(folder.resolve("absent.tsx"), tileset);
    assertThat(read(MIXED).scenario().tiles()).hasToString(".#.\n...");
  }

  @Test
  void aCollisionShapeThatFillsPartOfATileIsFlippedWithIt() throws Exception {
    Scenario map =
        read("<tileset firstgid='5' tilewidth='16' tileheight='16'><tile"
                + " id='0'><objectgroup><object width='4'"
                + " height='16'/></objectgroup></tile></tileset>"
                + Samples.layer("a", "1,2147483653,1,1,1,1"))
            .scenario();
    assertThat(map.tiles()).hasToString("...\n...");
    assertThat(map.shapes().get(0).points())
        .containsExactlyInAnyOrderElementsOf(new Box(28, 0, 32, 16).corners());
  }

  @Test
  void aLayersClassCountsForMoreThanAName() throws Exception {
    String blocking =
        Samples.layer("Rocks", "0,0,1,0,0,0").replace("<layer", "<layer class='collision'");
    assertThat(read(Samples.layer("Wall tops", "1,0,0,0,0,0") + blocking).scenario().tiles())
        .hasToString("..#\n...");
    assertThat(
            read(Samples.layer("Non-solid", "1,0,0,0,0,0") + Samples.layer("Solid", "0,1,0,0,0,0"))
                .scenario()
                .tiles())
        .hasToString(".#.\n...");
  }

  @Test
  void startsExitsTriggersAndHiddenObjectsAreNoObstacles() throws Exception {
    Imported map =
        read(
            "<objectgroup name='Things'><object name='hero' type='spawn' width='16'"
                + " height='16'/><object name='door' class='Exit' x='16' width='16'"
                + " height='16'/><object name='ambush_trigger' x='32' width='16'"
                + " height='16'/><object visible='0' y='16' width='16' height='16'/><object"
                + " name='rock' x='32' y='16' width='16' height='16'/></objectgroup>");
    assertThat(map.scenario().shapes()).extracting(Shape::id).containsExactly("rock");
    assertThat(map.scenario().players()).extracting(Player::at).containsExactly(new Point(8, 8));
    assertThat(map.remarks())
        .contains(
            "Starts made players: 1 (\"hero\").",
            "Left out hidden objects: 1.",
            "Objects made obstacles: 1 (\"rock\").",
            "Left out exits, triggers and other objects that stop no one: 2 (\"door\","
                + " \"ambush_trigger\").");
  }

  @Test
  void aPolylineOnACollisionLayerIsAFence() throws Exception {
    Scenario map =
        read(Samples.layer("Ground", "1,1,1,1,1,1")
                + "<objectgroup name='Collision' visible='0'><object x='24'><polyline points='0,0"
                + " 0,32'/></object></objectgroup>")
            .scenario();
    assertThat(map.paths()).isEmpty();
    assertThat(
            new Searcher()
                .search(new CellGrid(map), new Cell(0, 0), new Cell(2, 0), Pathfind.DEFAULTS)
                .found())
        .isFalse();
  }

  @Test
  void anInfiniteMapReachesToItsObjects() throws Exception {
    String text =
        Samples.tmx(
                "<layer><data encoding='csv'><chunk x='0' y='0' width='2'"
                    + " height='1'>1,0</chunk></data></layer><objectgroup><object x='-32' y='16'"
                    + " width='16' height='16'/></objectgroup>")
            .replace("<map ", "<map infinite=\"1\" ");
    Scenario map = ScenarioFiles.read(Files.writeString(folder.resolve("a.tmx"), text));
    assertThat(map.tiles()).hasToString("..#.\n....");
    assertThat(map.shapes().get(0).points()).contains(new Point(0, 16));
  }
}
