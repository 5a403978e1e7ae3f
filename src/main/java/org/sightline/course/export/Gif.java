package org.sightline.course.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A looping animation, in which each picture holds only what differs from the last. */
final class Gif {
  private static final String METADATA = "javax_imageio_gif_image_1.0";

  /** The transparent colour, which is first in each table. */
  private static final int UNCHANGED = 0;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private int[] last = new int[0];

  Gif() throws IOException {
    writer.setOutput(out);
    writer.prepareWriteSequence(null);
  }

  void add(BufferedImage picture, int hundredths) throws IOException {
    int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    Rectangle patch = changed(pixels, picture.getWidth());
    int[] news = new int[patch.width * patch.height];
    Arrays.setAll(
        news,
        i -> {
          int pixel = (patch.y + i / patch.width) * picture.getWidth() + patch.x + i % patch.width;
          return last.length > 0 && last[pixel] == pixels[pixel]
              ? UNCHANGED
              : pixels[pixel] | 0xFF000000;
        });
    BufferedImage indexed = indexed(news, patch);
    IIOMetadataNode root = new IIOMetadataNode(METADATA);
    child(
        root,
        "ImageDescriptor",
        "imageLeftPosition",
        patch.x,
        "imageTopPosition",
        patch.y,
        "imageWidth",
        patch.width,
        "imageHeight",
        patch.height,
        "interlaceFlag",
        "FALSE");
    child(
        root,
        "GraphicControlExtension",
        "disposalMethod",
        "doNotDispose",
        "userInputFlag",
        "FALSE",
        "transparentColorFlag",
        "TRUE",
        "delayTime",
        hundredths,
        "transparentColorIndex",
        0);
    if (last.length == 0) {
      child(
              child(root, "ApplicationExtensions"),
              "ApplicationExtension",
              "applicationID",
              "NETSCAPE",
              "authenticationCode",
              "2.0")
          .setUserObject(new byte[] {1, 0, 0});
    }
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(indexed), null);

    metadata.setFromTree(METADATA, root);
    writer.writeToSequence(new IIOImage(indexed, null, metadata), null);
    last = pixels;
  }

  byte[] finish() throws IOException {
    writer.endWriteSequence();
    out.close();
    return bytes.toByteArray();
  }

  private Rectangle changed(int[] pixels, int width) {
    Rectangle patch = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < pixels.length; i++) {
      if (last.length == 0 || pixels[i] != last[i]) {
        patch.add(i % width, i / width);
      }
    }
    return new Rectangle(
        patch.x, patch.y, Math.max(0, patch.width) + 1, Math.max(0, patch.height) + 1);
  }

  /**
   * Reduces a picture to its commonest colours, which are kept exactly. ImageIO's own palette
   * shifts the colours, so that the edges of each patch would show.
   */
  private static BufferedImage indexed(int[] pixels, Rectangle size) {
    Map<Integer, int[]> counts = new HashMap<>();
    int[] count = new int[1];
    for (int i = 0; i < pixels.length; i++) {
      count =
          i > 0 && pixels[i] == pixels[i - 1]
              ? count
              : counts.computeIfAbsent(pixels[i], colour -> new int[1]);
      count[0]++;
    }
    counts.put(UNCHANGED, new int[] {Integer.MAX_VALUE});
    int[] palette =
        Arrays.copyOf(
            counts.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue()[0]))
                .mapToInt(Map.Entry::getKey)
                .toArray(),
            256);
    IndexColorModel colours =
        new IndexColorModel(8, 256, palette, 0, false, 0, DataBuffer.TYPE_BYTE);
    BufferedImage indexed =
        new BufferedImage(size.width, size.height, BufferedImage.TYPE_BYTE_INDEXED, colours);
    byte[] indexes = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
    Map<Integer, Byte> nearest = new HashMap<>();
    for (int i = 0; i < pixels.length; i++) {
      indexes[i] =
          i > 0 && pixels[i] == pixels[i - 1]
              ? indexes[i - 1]
              : nearest.computeIfAbsent(
                  pixels[i], colour -> ((byte[]) colours.getDataElements(colour, null))[0]);
    }
    return indexed;
  }

  private static IIOMetadataNode child(IIOMetadataNode parent, String name, Object... attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    for (int i = 0; i < attributes.length; i += 2) {
      node.setAttribute(attributes[i].toString(), attributes[i + 1].toString());
    }
    parent.appendChild(node);
    return node;
  }
}
