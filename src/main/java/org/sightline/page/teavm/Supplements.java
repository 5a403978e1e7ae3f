package org.sightline.page.teavm;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** Methods of the JDK, by their own names. */
public final class Supplements {
  private Supplements() {}

  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }

  /** TeaVM's own is not always the shortest, so a half could round the other way. */
  public static String toString(double number) {
    return NumberOutput.toString(number, true);
  }

  /** TeaVM's own can be out in the last bit, and then a run drifts from the desktop's. */
  public static double parseDouble(String text) {
    double number = nearest(text);
    if (Double.isNaN(number) || text.isBlank()) {
      throw new NumberFormatException(text);
    }
    return number;
  }

  @JSBody(params = "text", script = "return Number(text);")
  private static native double nearest(String text);

  /** TeaVM's own forgets what it has seen between the parts of a joined stream. */
  public static <T> Stream<T> distinct(Stream<T> stream) {
    Set<T> seen = new HashSet<>();
    return stream.filter(seen::add);
  }

  public static IntStream distinct(IntStream stream) {
    Set<Integer> seen = new HashSet<>();
    return stream.filter(seen::add);
  }
}
