package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.session.edit.Generator;
import org.sightline.world.Tiles;

class PlainMapsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "001\n100",
        "..#\r\n\r\n#..\r\n",
        "\uFEFF0,0,1\n1,0,0",
        "sep=;\n0;0;1;\n1;0;0;",
        "0\t0\t1\n1 0 0 ",
        "[\n [0, 0, 1],\n [1, 0, 0]\n]",
        "\"..#\",\n\"#..\""
      })
  void rowsOfTilesOpenHoweverTheyAreSeparated(String text) throws Exception {
    assertThat(Texts.read("GRID.CSV", text).tiles()).hasToString("..#\n#..");
    assertThat(Texts.read("grid.txt", text).tiles()).hasToString("..#\n#..");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0,0,0/0,,1,0 | line 2: column 2 is empty",
        "0,10/0,0,0 | line 1: column 2 has \"10\"",
        "000/0x0 | line 2: row 2 has \"x\"",
        "000/00 | row 2 has 2 tiles"
      })
  void whatIsAmbiguousIsNamed(String rows, String message) {
    assertThatThrownBy(() -> Texts.read("grid.csv", rows.replace('/', '\n')))
        .hasMessageContaining(message);
  }

  @Test
  void aPacmanLayoutIsAsWideAsItsFirstRow() throws Exception {
    assertThat(Texts.read("a.lay", "%%%%\n%PG%\n%%%%%").tiles()).hasToString("####\n#..#\n####");
  }

  private static Tiles tilesOf(BufferedImage picture) throws Exception {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(picture, "png", png);
    return ScenarioFiles.read("a.png", new ByteArrayInputStream(png.toByteArray())).tiles();
  }

  @ParameterizedTest
  @CsvSource({"8, false", "8, true", "16, false", "16, true"})
  void greyIsAsDarkWithAlphaAsWithout(int bits, boolean alpha) throws Exception {
    BufferedImage picture =
        ImageTypeSpecifier.createInterleaved(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                alpha ? new int[] {0, 1} : new int[] {0},
                bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT,
                alpha,
                false)
            .createBufferedImage(3, 1);
    int scale = bits == 8 ? 1 : 257;
    picture.getRaster().setPixel(0, 0, new int[] {120 * scale, 255 * scale});
    picture.getRaster().setPixel(1, 0, new int[] {136 * scale, 255 * scale});
    picture.getRaster().setPixel(2, 0, new int[] {0, 0});
    assertThat(tilesOf(picture)).hasToString(alpha ? "#.." : "#.#");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aMazeDrawnInPixelsKeepsItsCorridors(int block) throws Exception {
    Tiles maze = Generator.MAZE.tiles(201, 201, 1);
    BufferedImage picture = new BufferedImage(201 * block, 201 * block, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < picture.getWidth() * picture.getHeight(); i++) {
      int x = i % picture.getWidth();
      int y = i / picture.getWidth();
      picture.setRGB(x, y, maze.isWall(x / block, y / block) ? 0 : 0xFFFFFF);
    }
    assertThat(tilesOf(picture)).isEqualTo(maze);
  }
}
