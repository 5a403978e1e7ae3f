package org.sightline.files.tiled;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import org.apache.commons.lang3.math.NumberUtils;

/** The shares by which a Tiled layer multiplies the colours and the opacity of its images. */
record Tint(float red, float green, float blue, float opacity) {
  static final Tint NONE = new Tint(1, 1, 1, 1);

  /** Returns the tint of a layer inside a group that has this tint. */
  Tint within(TiledNode layer) {
    float[] own =
        new Color(ImageFiles.colourOf(layer.get("tintcolor")).orElse(-1), true)
            .getRGBComponents(null);
    float given = NumberUtils.toFloat(layer.get("opacity"), 1);
    return new Tint(
        red * own[0],
        green * own[1],
        blue * own[2],
        opacity * own[3] * (given < 1 ? Math.max(0, given) : 1));
  }

  boolean hasColour() {
    return red < 1 || green < 1 || blue < 1;
  }

  /** Returns an ARGB image in this tint's colours, with its opacity unchanged. */
  BufferedImage colouring(BufferedImage image) {
    return !hasColour()
        ? image
        : new RescaleOp(new float[] {red, green, blue, 1}, new float[4], null).filter(image, null);
  }
}
