package org.sightline.course.process.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Hands on what is printed, a line at a time. */
final class PrintedLines extends OutputStream {
  private static final int MOST_BYTES = 1200;

  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Consumer<String> listener;

  PrintedLines(Consumer<String> listener) {
    this.listener = listener;
  }

  @Override
  public void write(int octet) {
    if (octet == '\n') {
      endLine();
    } else if (line.size() < MOST_BYTES) {
      line.write(octet);
    }
  }

  void endLine() {
    String text = line.toString(UTF_8).strip();
    line.reset();
    if (!text.isEmpty()) {
      listener.accept(text);
    }
  }
}
