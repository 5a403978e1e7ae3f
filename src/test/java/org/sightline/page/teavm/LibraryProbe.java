package org.sightline.page.teavm;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;

/** A program that reports what Java's library answers, to be run on the JVM and in a browser. */
public final class LibraryProbe {
  public static final String BETWEEN_CASES = "\u001e";

  private LibraryProbe() {}

  public static void main(String[] args) {}

  @JSExport
  public static String report() {
    StringBuilder report = new StringBuilder();
    BiConsumer<String, Supplier<Object>> note =
        (name, calculation) -> report.append(name + " → " + outcome(calculation) + BETWEEN_CASES);
    StreamProbe.forEachCase(note);
    ValueProbe.forEachCase(note);
    // A browser's driver would drop the return before a line feed.
    return report.toString().replace("\r", "\\r");
  }

  private static String outcome(Supplier<Object> calculation) {
    try {
      Object value = calculation.get();
      // The bits, so that a wrong number cannot hide behind its digits.
      return value instanceof Double number && !number.isNaN()
          ? number + " " + Double.doubleToLongBits(number)
          : String.valueOf(value);
    } catch (RuntimeException | OutOfMemoryError refusal) {
      return "refused";
    }
  }
}
