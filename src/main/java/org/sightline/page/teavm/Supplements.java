package org.sightline.page.teavm;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/**
 * The methods of the JDK that TeaVM's library lacks or gets wrong. {@code PageLibraryTest} compares
 * the result with the JDK.
 */
public final class Supplements {
  private Supplements() {}

  @Replaces(Character.class)
  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }

  /** TeaVM's digits are not always the shortest, so a half could round the other way. */
  @Replaces(Double.class)
  public static String toString(double number) {
    return NumberOutput.toString(number, true);
  }

  /** TeaVM's number can be out in the last bit, and then a run drifts from the desktop's. */
  @Replaces(Double.class)
  public static double parseDouble(String text) {
    if (!isDecimal(text)) {
      throw new NumberFormatException(text);
    }
    return nearest(text);
  }

  @JSBody(
      params = "text",
      script =
          "return /^[\\0- ]*[+-]?(NaN|Infinity|(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?)[\\0-"
              + " ]*$/.test(text);")
  private static native boolean isDecimal(String text);

  @JSBody(params = "text", script = "return Number(text);")
  private static native double nearest(String text);

  /** TeaVM rounds a half away from zero, and the JDK to the even number. */
  @Replaces(Math.class)
  public static double rint(double number) {
    // From 2^52 on a double has no fraction, so the addition itself rounds.
    double size = Math.abs(number);
    return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, number) : number;
  }

  /** TeaVM rounds a negative half down, and the JDK up. */
  @Replaces(Math.class)
  public static long round(double number) {
    double floor = Math.floor(number);
    return (long) (number - floor >= 0.5 ? floor + 1 : floor);
  }

  @Replaces(Math.class)
  public static int round(float number) {
    return (int) (double) round((double) number);
  }

  /** TeaVM subtracts from zero, which loses the sign of zero, and with it the side of an angle. */
  public static double negate(double number) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(number) ^ Long.MIN_VALUE);
  }

  /** TeaVM divides and multiplies, which rounds. A browser's remainder is exact, as Java's is. */
  @JSBody(
      params = {"number", "divisor"},
      script = "return number % divisor;")
  public static native double remainder(double number, double divisor);

  /** TeaVM counts a negative number's digits wrongly. */
  @Replaces(BigDecimal.class)
  public static int precision(BigDecimal number) {
    return number.unscaledValue().abs().toString().length();
  }

  /** TeaVM refuses a range that ends past the array, which the JDK fills with zeros. */
  @Replaces(Arrays.class)
  public static int[] copyOfRange(int[] values, int from, int to) {
    int[] copy = new int[to - from];
    System.arraycopy(values, from, copy, 0, Math.min(to, values.length) - from);
    return copy;
  }

  /** TeaVM compares arrays of longs by identity. */
  @Replaces(Arrays.class)
  public static boolean deepEquals(Object[] one, Object[] other) {
    return one.length == other.length
        && IntStream.range(0, one.length)
            .allMatch(
                i ->
                    (one[i] instanceof long[] longs && other[i] instanceof long[] others)
                        ? Arrays.equals(longs, others)
                        : Objects.deepEquals(one[i], other[i]));
  }

  @Replaces(String.class)
  public static Stream<String> lines(String text) {
    List<String> lines = List.of(text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1));
    return lines
        .subList(0, lines.size() - (lines.get(lines.size() - 1).isEmpty() ? 1 : 0))
        .stream();
  }

  @Replaces(Matcher.class)
  public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
    StringBuffer replaced = new StringBuffer();
    matcher.reset();
    while (matcher.find()) {
      matcher.appendReplacement(replaced, replacement.apply(matcher));
    }
    return matcher.appendTail(replaced).toString();
  }

  @Replaces(Pattern.class)
  public static Predicate<String> asMatchPredicate(Pattern pattern) {
    return text -> pattern.matcher(text).matches();
  }

  /** TeaVM takes only spaces for blank. */
  @Replaces(String.class)
  public static boolean isBlank(String text) {
    return text.strip().isEmpty();
  }

  /** TeaVM changes each letter alone, which is wrong for İ, ß and a last Σ. */
  @Replaces(String.class)
  @JSBody(
      params = {"text", "root"},
      script = "return text.toLowerCase();")
  public static native String toLowerCase(String text, Locale root);

  @Replaces(String.class)
  @JSBody(
      params = {"text", "root"},
      script = "return text.toUpperCase();")
  public static native String toUpperCase(String text, Locale root);

  /** TeaVM's stream of bits gives the same bit again after a pause, such as flatMap makes. */
  @Replaces(BitSet.class)
  public static IntStream stream(BitSet bits) {
    return IntStream.iterate(bits.nextSetBit(0), bit -> bit >= 0, bit -> bits.nextSetBit(bit + 1));
  }

  /** TeaVM's distinct forgets what it has seen after a pause. */
  @Replaces(Stream.class)
  public static <T> Stream<T> distinct(Stream<T> stream) {
    Set<T> seen = new HashSet<>();
    return stream.filter(seen::add);
  }

  @Replaces(IntStream.class)
  public static IntStream distinct(IntStream stream) {
    Set<Integer> seen = new HashSet<>();
    return stream.filter(seen::add);
  }

  @Replaces(DoubleStream.class)
  public static DoubleStream distinct(DoubleStream stream) {
    Set<Double> seen = new HashSet<>();
    return stream.filter(seen::add);
  }

  /** TeaVM allocates an array as long as the limit, so takeWhile hides the limit from it. */
  @Replaces(Stream.class)
  public static <T> Stream<T> limit(Stream<T> stream, long most) {
    return stream.limit(Math.min(most, Integer.MAX_VALUE)).takeWhile(any -> true);
  }

  @Replaces(IntStream.class)
  public static IntStream limit(IntStream stream, long most) {
    return stream.limit(Math.min(most, Integer.MAX_VALUE)).takeWhile(any -> true);
  }
}
