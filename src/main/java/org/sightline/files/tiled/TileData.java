package org.sightline.files.tiled;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Point;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Decodes a Tiled layer, or one chunk of it. */
final class TileData {
  /** The bits of a tile's id. The four bits above them say how the tile is flipped and turned. */
  private static final int ID_BITS = 0x0FFFFFFF;

  private static final int FLIPPED_ACROSS = 1 << 31;
  private static final int FLIPPED_DOWN = 1 << 30;
  private static final int TRANSPOSED = 1 << 29;

  private TileData() {}

  /** Returns the id of a stored tile, or 0 for an empty cell. */
  static int idOf(int stored) {
    return stored & ID_BITS;
  }

  /** Where a point of a tile, in shares of its side, lies once the tile is flipped as stored. */
  static Point flipped(int stored, Point point) {
    Point turned = (stored & TRANSPOSED) == 0 ? point : new Point(point.y(), point.x());
    return new Point(
        (stored & FLIPPED_ACROSS) == 0 ? turned.x() : 1 - turned.x(),
        (stored & FLIPPED_DOWN) == 0 ? turned.y() : 1 - turned.y());
  }

  /**
   * Decodes the tiles in {@code holder} by the encoding that {@code data} names. No more tiles are
   * unpacked than there are cells.
   */
  static IntBuffer tiles(TiledNode data, TiledNode holder, int cells) throws BadInput {
    return switch (data.get("encoding").toLowerCase(Locale.ROOT)) {
      case "", "csv" -> listed(holder, cells);
      case "base64" -> packed(data, holder, cells);
      default ->
          throw data.fault(
              "the encoding is "
                  + Wording.quoted(data.get("encoding"))
                  + ", but must be csv or base64");
    };
  }

  private static IntBuffer listed(TiledNode holder, int cells) throws BadInput {
    IntBuffer tiles = IntBuffer.allocate(Math.min(cells, holder.text().length()) + 1);
    StringTokenizer ids = new StringTokenizer(holder.text().toString(), ", \t\r\n");
    int count = 0;
    for (; ids.hasMoreTokens() && count <= cells; count++) {
      String id = ids.nextToken();
      try {
        tiles.put(Integer.parseUnsignedInt(id));
      } catch (NumberFormatException e) {
        throw holder.fault(
            "tile " + (count + 1) + " is " + Wording.quoted(id) + ", but must be a tile's number");
      }
    }
    requireCount(holder, count, cells);
    return tiles.flip();
  }

  private static IntBuffer packed(TiledNode data, TiledNode holder, int cells) throws BadInput {
    try (InputStream in =
        unpacking(
            data,
            new ByteArrayInputStream(
                Base64.getDecoder()
                    .decode(StringUtils.deleteWhitespace(holder.text().toString()))))) {
      IntBuffer ids =
          ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (cells + 1)))
              .order(ByteOrder.LITTLE_ENDIAN)
              .asIntBuffer();
      requireCount(holder, ids.remaining(), cells);
      return ids;
    } catch (IOException | IllegalArgumentException damaged) {
      throw holder.fault(
          "the layer's "
              + (data.get("compression").isEmpty() ? "base64" : data.get("compression"))
              + " data is damaged");
    }
  }

  private static InputStream unpacking(TiledNode data, InputStream packed)
      throws IOException, BadInput {
    return switch (data.get("compression").toLowerCase(Locale.ROOT)) {
      case "" -> packed;
      case "gzip" -> new GZIPInputStream(packed);
      case "zlib" -> new InflaterInputStream(packed);
      case "zstd" -> new ZstdInputStreamNoFinalizer(packed);
      default ->
          throw data.fault(
              "the compression is "
                  + Wording.quoted(data.get("compression"))
                  + ", but must be gzip, zlib or zstd");
    };
  }

  private static void requireCount(TiledNode holder, int count, int cells) throws BadInput {
    if (count != cells) {
      String found = count > cells ? "more tiles than" : Wording.count(count, "tile") + ", not";
      throw holder.fault(
          "this layer has " + found + " the " + cells + " that its width and height make");
    }
  }
}
