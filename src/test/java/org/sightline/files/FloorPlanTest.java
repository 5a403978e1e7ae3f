package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloorPlanTest {
  @ParameterizedTest
  @CsvSource({
    "png, " + BufferedImage.TYPE_INT_RGB,
    "png, " + BufferedImage.TYPE_INT_ARGB,
    "png, " + BufferedImage.TYPE_BYTE_GRAY,
    "jpg, " + BufferedImage.TYPE_INT_RGB
  })
  void aThinLineIsAWallAndTheThresholdDecidesGrey(String format, int type) throws Exception {
    FloorPlan plan = FloorPlan.read("a", Samples.plan(format, type));
    assertThat(plan.finish(new ImportOptions(null, null, null, null, 10)).scenario().tiles())
        .hasToString(".#..\n....\n.#..");
    assertThat(plan.finish(new ImportOptions(null, null, null, 180, 10)).scenario().tiles())
        .hasToString(".#..\n....\n.#.#");
  }

  @Test
  void aHugePictureIsRefusedFromItsHeader() throws IOException {
    byte[] png = Samples.plan("png", BufferedImage.TYPE_INT_RGB);
    // The width and height follow the signature and the header's own length and name.
    ByteBuffer.wrap(png).putInt(16, 60_000).putInt(20, 60_000);
    assertThatThrownBy(() -> Texts.read("a.png", png))
        .hasMessageContaining("60000 by 60000 pixels, and the limit is");
    assertThat(Texts.refusal("a.JPG", "not a picture"))
        .isEqualTo("a.JPG: this is not a PNG or JPEG picture");
  }

  /** Each is grey.png in another form. Its wall has a shade of 80, and its floor may be clear. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "cmyk.jpg",
        "ycck.jpg",
        "grey-16.png",
        "grey-alpha-16.png",
        "grey-transparent.png",
        "grey-transparent-16.png",
        "palette-transparent.png",
        "rgb-16.png",
        "rgba-16.png"
      })
  void aShadeIsTheSameInEveryKindOfPicture(String name) throws Exception {
    assertThat(tiles(name, 90)).contains("#").isEqualTo(tiles("grey.png", 90));
    assertThat(tiles(name, 70)).doesNotContain("#");
  }

  private static String tiles(String name, int threshold) throws Exception {
    return FloorPlan.read(name, IOUtils.resourceToByteArray("/pictures/" + name))
        .finish(new ImportOptions(null, null, null, threshold, 1))
        .scenario()
        .tiles()
        .toString();
  }
}
