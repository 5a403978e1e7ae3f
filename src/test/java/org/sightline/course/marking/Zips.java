package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zips for tests. Each method takes a name, and then its text or its bytes, for every file. */
public final class Zips {
  private Zips() {}

  public static byte[] zipped(Object... files) throws IOException {
    return withNamesIn(UTF_8, files);
  }

  public static byte[] withNamesIn(Charset names, Object... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (int i = 0; i < files.length; i += 2) {
        zip.putNextEntry(new ZipEntry((String) files[i]));
        zip.write(
            files[i + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) files[i + 1]);
      }
    }
    return bytes.toByteArray();
  }
}
