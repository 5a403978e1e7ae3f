package org.sightline.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.sightline.world.Limits;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;

/** A file's text, without its byte-order mark, and the name that messages call it by. */
public record TextFile(String name, String text) {

  static final String SIZE_LIMIT = "the limit is " + (Limits.FILE_BYTES >> 20) + " MiB";

  /** A line without the spaces at its end. Lines are numbered from 1. */
  public record Line(int number, String text) {}

  public static TextFile read(Path file) throws BadInput {
    return of(file.toString(), bytesOf(file));
  }

  static TextFile of(String name, byte[] content) throws BadInput {
    return decoded(name, content).checked();
  }

  /** Reads a file's text, even if the file is empty or some of it is not text. */
  public static TextFile unchecked(Path file) throws BadInput {
    return decoded(file.toString(), bytesOf(file));
  }

  static byte[] bytesOf(Path file) throws BadInput {
    if (Files.isDirectory(file)) {
      throw new BadInput(file.toString(), "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return bytesOf(file.toString(), in);
    } catch (IOException e) {
      throw FileFault.cannotBe("read", file.toString(), e);
    }
  }

  static byte[] bytesOf(String name, InputStream in) throws BadInput {
    try {
      byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
      if (bytes.length > Limits.FILE_BYTES) {
        throw new BadInput(name, "the file is too large: " + SIZE_LIMIT);
      }
      return bytes;
    } catch (IOException e) {
      throw FileFault.cannotBe("read", name, e);
    }
  }

  /** Decodes bytes, even if there are none or some of them are not text. */
  public static TextFile decoded(String name, byte[] content) throws BadInput {
    // Despite its name this reads any text: as its byte-order mark says, or else as UTF-8.
    try (Reader reader = XmlStreamReader.builder().setByteArray(content).get()) {
      return new TextFile(name, IOUtils.toString(reader));
    } catch (IOException e) {
      throw FileFault.cannotBe("read", name, e);
    }
  }

  /** Returns this file, but refuses a file that is empty or holds bytes that are not text. */
  public TextFile checked() throws BadInput {
    if (text.isBlank()) {
      throw new BadInput(name, "the file is empty");
    }
    int damaged = text.indexOf(JsonText.UNDECODABLE);
    if (damaged >= 0) {
      throw faultAt(damaged, "this is not UTF-8 text; save the file again as UTF-8");
    }
    return this;
  }

  /** The lines that are not blank. */
  public Iterator<Line> lines() {
    AtomicInteger number = new AtomicInteger();
    return text.lines()
        .map(line -> new Line(number.incrementAndGet(), line.stripTrailing()))
        .filter(line -> !line.text().isEmpty())
        .iterator();
  }

  public BadInput fault(Line line, String cause) {
    return new BadInput(name, line.number(), cause);
  }

  /** Makes the error for a fault at this index in the text. */
  public BadInput faultAt(int index, String cause) {
    String before = text.substring(0, Math.max(0, Math.min(index, text.length())));
    int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    int line = StringUtils.countMatches(before.replace("\r\n", "\n").replace('\r', '\n'), '\n') + 1;
    return new BadInput(name, line, before.length() - lineStart + 1, cause);
  }
}
