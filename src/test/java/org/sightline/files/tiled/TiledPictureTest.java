package org.sightline.files.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.PictureFiles;
import org.sightline.files.ScenarioFiles;
import org.sightline.geometry.Box;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.Backdrop;

/** Pictures are written as rows of letters, one for each pixel's colour. A dot is transparent. */
class TiledPictureTest {
  private static final String LETTERS = ".RGBYWM";
  private static final List<Integer> COLOURS =
      List.of(0, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00, 0xFFFFFFFF, 0xFFFF00FF);
  private static final String SHEET =
      "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='sheet.png'/></tileset>";
  private static final ImportOptions NO_WALLS =
      new ImportOptions(List.of("none"), null, List.of("none"), null, null);

  @TempDir Path folder;

  @BeforeEach
  void drawSheet() throws IOException {
    draw("sheet.png", "RGWW BYWW");
  }

  private void draw(String name, String picture) throws IOException {
    String[] rows = picture.split(" ", -1);
    BufferedImage image =
        new BufferedImage(rows[0].length(), rows.length, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length(); x++) {
        image.setRGB(x, y, COLOURS.get(LETTERS.indexOf(rows[y].charAt(x))));
      }
    }
    Files.createDirectories(folder.resolve(name).getParent());
    ImageIO.write(image, "png", folder.resolve(name).toFile());
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
  }

  /** Writes a map of two cells side by side, each of 2 by 2 pixels. */
  private Path map(String... parts) throws IOException {
    return write(
        "map.tmx",
        "<map width='2' height='1' tilewidth='2' tileheight='2'>"
            + String.join("", parts)
            + "</map>");
  }

  private static String layer(String attributes, String tiles) {
    return "<layer name='a' " + attributes + "><data encoding='csv'>" + tiles + "</data></layer>";
  }

  private static Imported imported(Path map) throws BadInput {
    return ScenarioFiles.open(map).finish(NO_WALLS);
  }

  private static BufferedImage pixelsOf(Path map) throws BadInput, IOException {
    return ImageIO.read(
        new ByteArrayInputStream(imported(map).scenario().picture().image().bytes()));
  }

  private static String pictureOf(Path map) throws BadInput, IOException {
    BufferedImage image = pixelsOf(map);
    StringBuilder rows = new StringBuilder();
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        rows.append(LETTERS.charAt(COLOURS.indexOf(image.getRGB(x, y))));
      }
      rows.append(' ');
    }
    return rows.toString().strip();
  }

  /** The flags are 8 for across, 4 for down and 2 for the diagonal, which Tiled applies first. */
  @ParameterizedTest
  @CsvSource({
    "0, RGWW BYWW",
    "8, GRWW YBWW",
    "4, BYWW RGWW",
    "2, RBWW GYWW",
    "10, BRWW YGWW",
    "6, GYWW RBWW",
    "12, YBWW GRWW"
  })
  void tilesAreFlippedAsStored(long flags, String expected) throws Exception {
    assertThat(pictureOf(map(SHEET, layer("", (flags << 28 | 1) + ",2")))).isEqualTo(expected);
  }

  @Test
  void aSheetsMarginSpacingAndTransparentColourAreLeftOut() throws Exception {
    draw("spaced.png", "WWWWWW WRRWGM WRRWGG WWWWWW WBBWYY WBBWYY");
    String tileset =
        "<tileset firstgid='1' tilewidth='2' tileheight='2' margin='1' spacing='1'><image"
            + " source='spaced.png' trans='ff00ff'/></tileset>";
    assertThat(pictureOf(map(tileset, layer("", "3,2")))).isEqualTo("BBG. BBGG");
  }

  @Test
  void visibleLayersPileUpFromSeveralTilesetsWhoseImagesLieBesideThem() throws Exception {
    draw("art/dot.png", "M. ..");
    write("art/dots.tsx", "<tileset><tile id='4'><image source='dot.png'/></tile></tileset>");
    Path map =
        map(
            SHEET,
            "<tileset firstgid='3' source='art/dots.tsx'/>",
            layer("", "2,2"),
            layer("", "0,7"),
            "<group visible='0'>" + layer("", "1,1") + "</group>");
    assertThat(pictureOf(map)).isEqualTo("WWMW WWWW");
    assertThat(ScenarioFiles.open(map).otherFilesRead()).contains(folder.resolve("art/dot.png"));
  }

  @Test
  void aLargeTileStandsOnItsCellsBottomLeftCorner() throws Exception {
    draw("tall.png", "RRR GGG BBB");
    assertThat(
            pictureOf(
                map(
                    "<tileset firstgid='1'><tile id='0'><image"
                        + " source='tall.png'/></tile></tileset>",
                    layer("", "1,0"))))
        .isEqualTo("GGG. BBB.");
  }

  @Test
  void aLayerIsMovedByPixels() throws Exception {
    assertThat(pictureOf(map(SHEET, layer("offsetx='1'", "1,0")))).isEqualTo(".RG. .BY.");
  }

  @Test
  void aLayersTintAndOpacityMultiplyItsGroups() throws Exception {
    Path map =
        map(
            SHEET,
            "<group tintcolor='#ffff00' opacity='0.5'>"
                + layer("tintcolor='#00ffff' opacity='0.4'", "2,2")
                + "</group>");
    // White is left green, and 0.2 of 255 is 0x33.
    assertThat(pixelsOf(map).getRGB(0, 0)).isEqualTo(0x3300FF00);
  }

  @Test
  void tileObjectsTurnAboutTheirBottomLeftCornerAndLieOverImageLayers() throws Exception {
    draw("sky.png", "M");
    assertThat(
            pictureOf(
                map(
                    SHEET,
                    "<imagelayer repeatx='1'><image source='sky.png'/></imagelayer>",
                    "<objectgroup><object gid='1' x='2' y='0' rotation='90'/></objectgroup>")))
        .isEqualTo("MMBR ..YG");
  }

  @Test
  void anObjectTakesItsTileFromItsTemplatesOwnTileset() throws Exception {
    draw("chest.png", "YY MM");
    write("chests.tsx", "<tileset><tile id='0'><image source='chest.png'/></tile></tileset>");
    write(
        "chest.tx",
        "<template><tileset firstgid='1' source='chests.tsx'/><object gid='1'/></template>");
    assertThat(
            pictureOf(
                map(SHEET, "<objectgroup><object template='chest.tx' x='1' y='2'/></objectgroup>")))
        .isEqualTo(".YY. .MM.");
  }

  @Test
  void aJsonLayerMayHaveProperties() throws Exception {
    Path map =
        write(
            "map.tmj",
            """
            {'type': 'map', 'width': 2, 'height': 1, 'tilewidth': 2, 'tileheight': 2,
             'tilesets': [{'firstgid': 1, 'tilewidth': 2, 'tileheight': 2, 'image': 'sheet.png'}],
             'layers': [{'type': 'tilelayer', 'name': 'a', 'width': 2, 'height': 1, 'data': [0, 1],
                         'properties': [{'name': 'collides', 'value': true}]}]}
            """);
    assertThat(pictureOf(map)).isEqualTo("..RG ..BY");
    assertThat(ScenarioFiles.read(map).tiles()).hasToString(".#");
  }

  @Test
  void aMissingOrDamagedImageIsARemark() throws Exception {
    write("sheet.png", "no picture");
    Imported imported =
        imported(
            map(SHEET, SHEET.replace("'1'", "'3'").replace("sheet", "gone"), layer("", "1,3")));
    assertThat(imported.scenario().picture()).isNull();
    assertThat(imported.remarks())
        .anyMatch(remark -> remark.contains("missing") && remark.contains("gone.png"))
        .anyMatch(remark -> remark.contains("damaged") && remark.contains("sheet.png"));
  }

  @Test
  void anImageIsNotReadByAnAbsolutePathOrWhereTheMapMayNotRead() throws Exception {
    draw("private/photo.png", "RR RR");
    String absolute = SHEET.replace("sheet.png", folder.resolve("private/photo.png").toString());
    assertThat(imported(map(absolute, layer("", "1,1"))).scenario().picture()).isNull();
    assertThat(
            ScenarioFiles.openMap(map(SHEET, layer("", "1,1")), any -> false)
                .finish(NO_WALLS)
                .scenario()
                .picture())
        .isNull();
  }

  @Test
  void thePictureIsSavedWithTheScenarioAndMustBeAPicture() throws Exception {
    Scenario scenario = imported(map(SHEET, layer("", "1,2"))).scenario();
    Path saved = folder.resolve("saved.json");
    ScenarioFiles.write(scenario, saved);
    Files.delete(folder.resolve("sheet.png"));
    assertThat(ScenarioFiles.read(saved)).isEqualTo(scenario);
    write("saved.json", Files.readString(saved).replace(scenario.picture().image().data(), "AAAA"));
    assertThatThrownBy(() -> ScenarioFiles.read(saved))
        .hasMessageContaining("is not a PNG or a JPEG");
  }

  @Test
  void aFloorPlanKeepsItsPictureWhoseLastCellMayBePartial() throws Exception {
    draw("plan.png", "WWBWW WWBWW");
    Scenario plan =
        ScenarioFiles.open(folder.resolve("plan.png"))
            .finish(new ImportOptions(null, null, null, null, 2))
            .scenario();
    assertThat(plan.tiles()).hasToString(".#.");
    assertThat(plan.picture().covers(10)).isEqualTo(new Box(0, 0, 25, 10));
  }

  @Test
  void aPictureThatPacksBadlyIsShrunkToTwoMegabytes() {
    BufferedImage noise = new BufferedImage(1000, 1000, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 1000, 1000, new Random(1).ints(1_000_000).toArray(), 0, 1000);
    Backdrop kept = PictureFiles.keep(noise);
    assertThat(kept.bytes().length).isLessThanOrEqualTo(2 << 20);
    assertThat(kept.width()).isEqualTo(kept.height()).isBetween(500, 999);
  }
}
