package org.sightline.page.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.sightline.trace.Narration;
import org.sightline.world.SeededRandom;

/** The library's functions of numbers and of text, on the values at which libraries differ. */
final class ValueProbe {
  private static final List<String> TEXTS =
      List.of(
          "",
          " ",
          "\t",
          " \r\n",
          "\u00a0",
          "\u2003a\u3000",
          "a",
          " Zoë ",
          "İstanbul",
          "STRAßE",
          "ΟΔΟΣ",
          "东京",
          "a😀",
          "a,b,,",
          ",a",
          "a.b",
          "12",
          "-12",
          "+7",
          "007",
          "2147483648",
          "1.5",
          "1e3",
          ".5",
          "5.",
          " 2 ",
          "0x10",
          "0b1",
          "1,5",
          "Infinity",
          "NaN",
          "-0",
          "1e999",
          "-",
          "0.1234567890123456789",
          "a\nb\n",
          "$1\\");
  private static final List<Long> WHOLES =
      List.of(0L, 1L, -1L, 7L, -7L, 64L, 1234567L, (long) Integer.MIN_VALUE, Long.MAX_VALUE);

  private final BiConsumer<String, Supplier<Object>> take;
  private final double[] numbers;

  private ValueProbe(BiConsumer<String, Supplier<Object>> take) {
    this.take = take;
    Random random = new SeededRandom(1);
    DoubleStream.Builder all = DoubleStream.builder();
    for (double size :
        new double[] {0, 0.5, 1, 1.5, 2.5, 0.49999999999999994, 0.125, 2.675, 1e-4, 1e7, 1e19}) {
      all.add(size).add(-size);
    }
    for (int i = 0; i < 100; i++) {
      all.add(Math.scalb(random.nextDouble() - 0.5, random.nextInt(40) - 15));
    }
    numbers = all.add(Double.POSITIVE_INFINITY).add(Double.NaN).build().toArray();
  }

  /** Gives a name and a calculation for each case. */
  static void forEachCase(BiConsumer<String, Supplier<Object>> take) {
    ValueProbe probe = new ValueProbe(take);
    probe.numbers();
    probe.wholeNumbers();
    probe.texts();
    probe.collections();
  }

  private void number(String name, DoubleFunction<Object> function) {
    for (double x : numbers) {
      take.accept(name + " " + Double.toString(x), () -> function.apply(x));
    }
  }

  private void whole(String name, LongFunction<Object> function) {
    WHOLES.forEach(n -> take.accept(name + " " + n, () -> function.apply(n)));
  }

  private void text(String name, Function<String, Object> function) {
    TEXTS.forEach(text -> take.accept(name + " «" + text + "»", () -> function.apply(text)));
  }

  private void numbers() {
    number("round", Math::round);
    number("round a float", x -> Math.round((float) x));
    number("rint", Math::rint);
    number("floor", Math::floor);
    number("ceil", Math::ceil);
    number("abs", Math::abs);
    number("signum", Math::signum);
    number("sqrt", Math::sqrt);
    number("min", x -> Math.min(x, 0.0));
    number("max", x -> Math.max(x, -0.0));
    number("copySign", x -> Math.copySign(3, x + 0.0 == x ? x : 1));
    number("getExponent", Math::getExponent);
    number("cast", x -> List.of((int) x, (long) x));
    number("remainder", x -> x % 0.7);
    number("negated", x -> -x);
    number("compare", x -> Double.compare(x, 0.0));
    number("kind", x -> List.of(Double.isFinite(x), Double.isInfinite(x), Double.isNaN(x)));
    number("joined", x -> "" + x);
    number("bits", x -> Double.longBitsToDouble(Double.doubleToRawLongBits(x)));
    number("measured", Narration::measured);
    number("valueOf", x -> String.valueOf(x) + Double.valueOf(x));
    number("plain", x -> BigDecimal.valueOf(x).stripTrailingZeros().toPlainString());
    number("decimals", x -> new BigDecimal(x).setScale(2, RoundingMode.HALF_UP).toString());
    number("figures", x -> new BigDecimal(x).round(new MathContext(6)).toPlainString());
    number("back", x -> new BigDecimal(x).round(new MathContext(15)).doubleValue());
    number("sum", x -> BigDecimal.valueOf(x).add(BigDecimal.ONE).scaleByPowerOfTen(2).scale());
    number("precision", x -> BigDecimal.valueOf(x).precision());
    number("order", x -> new BigDecimal(x).compareTo(BigDecimal.ONE));
  }

  private void wholeNumbers() {
    whole("floorDiv", n -> List.of(Math.floorDiv(n, 3L), Math.floorDiv((int) n, 3)));
    whole("floorMod", n -> List.of(Math.floorMod(n, 3L), Math.floorMod((int) n, 3)));
    whole("addExact", n -> Math.addExact(n, 1L));
    whole("hex", n -> Integer.toHexString(Integer.rotateLeft((int) n, 8)));
    whole("bits", n -> List.of(Integer.bitCount((int) n), Integer.toUnsignedLong((int) n)));
    whole("leading zeros", n -> Integer.numberOfLeadingZeros((int) n));
    whole("zeros", n -> Integer.numberOfTrailingZeros((int) n) + Long.numberOfTrailingZeros(n));
    whole("sign", n -> List.of(Integer.signum((int) n), Integer.compare((int) n, 1)));
    whole("digits", n -> Long.toString(n) + Integer.toString((int) n));
    whole("format", n -> String.format(Locale.ROOT, "%,d %04x", n, (int) n & 0xFFFF));
    whole(
        "random",
        n -> {
          Random random = new SeededRandom(n);
          return List.of(
              random.nextInt(), random.nextInt(7), random.nextLong(), random.nextBoolean());
        });
  }

  @SuppressWarnings("StringSplitter") // It is the library's own splitting that is tried.
  private void texts() {
    text(
        "lines", text -> (text + "\r\rb\r\n" + text).lines().toList() + "" + text.lines().toList());
    text("asMatchPredicate", text -> Pattern.compile("\\d+").asMatchPredicate().test(text));
    text(
        "replaceAll by a function",
        text ->
            Pattern.compile("(a)|\\W")
                .matcher(text)
                .replaceAll(
                    found ->
                        found.group(1) == null ? Matcher.quoteReplacement(found.group()) : "<$1>"));
    text("multiply", text -> new BigDecimal(text).multiply(BigDecimal.valueOf(1000)).doubleValue());
    text("isDigit", text -> text.chars().filter(Character::isDigit).count());
    text(
        "boxed",
        text ->
            List.of(
                Character.valueOf((text + "a").charAt(0)),
                Double.valueOf(text.length()).equals(1.0)));
    text(
        "Pattern.split",
        text ->
            List.of(
                Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})").split(text + "aB", 0)));
    text(
        "Matcher.replaceFirst",
        text -> Pattern.compile("(\\d)").matcher(text).replaceFirst("$1$1"));
    text("indexOfSubList", text -> Collections.indexOfSubList(TEXTS, List.of(text, "a")));
    text(
        "max",
        text -> Collections.max(List.of("a", text, "b"), Comparator.comparingLong(String::length)));
    text("isBlank", String::isBlank);
    text("strip", text -> List.of(text.strip(), text.stripLeading(), text.stripTrailing()));
    text("lower", text -> text.toLowerCase(Locale.ROOT));
    text("upper", text -> text.toUpperCase(Locale.ROOT));
    text("equalsIgnoreCase", text -> text.equalsIgnoreCase(text.toUpperCase(Locale.ROOT)));
    text("compareTo", text -> Integer.signum(text.compareTo("a😀")));
    text("hashCode", String::hashCode);
    text("split", text -> List.of(List.of(text.split(",")), List.of(text.split("\\s+|,", -1))));
    text("replace", text -> text.replace("a", "$0").replace(',', ';'));
    text("replaceAll", text -> text.replaceAll("(\\d|\\s)", "<$1>").replaceFirst("^.", ""));
    text("matches", text -> List.of(text.matches("-?[\\d.]+"), text.matches("\\p{L}+")));
    text("formatted", text -> "%s|%d".formatted(text, 3));
    text("bytes", text -> Arrays.toString(text.getBytes(UTF_8)));
    text("codePoints", text -> List.of(text.codePointCount(0, text.length()), text.codePointAt(0)));
    text("parseInt", Integer::parseInt);
    text("parseDouble", Double::parseDouble);
    text(
        "characters",
        text ->
            text.codePoints()
                .mapToObj(
                    c ->
                        List.of(
                            Character.getType(c),
                            Character.isISOControl(c),
                            Character.isLetter(c),
                            Character.isLetterOrDigit(c),
                            Character.isSpaceChar(c),
                            Character.isWhitespace(c),
                            Character.toLowerCase(c),
                            Character.toString(c)))
                .toList());
    text(
        "find",
        text -> {
          Matcher found = Pattern.compile("(?i)(\\w)\\b(?!,)").matcher(text);
          return found.find()
              ? found.start() + found.group(1) + found.end() + found.replaceAll("_")
              : found.matches();
        });
  }

  private void collections() {
    whole(
        "BitSet",
        n -> {
          BitSet bits = new BitSet();
          bits.set(3, 70);
          bits.clear((int) (n & 63));
          BitSet copy = (BitSet) bits.clone();
          copy.set(200);
          return List.of(
              bits.cardinality(),
              bits.get(64),
              bits.isEmpty(),
              bits.nextClearBit(3),
              bits.nextSetBit(70),
              copy.nextSetBit(70));
        });
    whole(
        "Arrays",
        n -> {
          long[] values = new long[9];
          Arrays.fill(values, 5);
          Arrays.setAll(values, i -> n % (i + 2));
          Arrays.sort(values);
          return Arrays.toString(Arrays.copyOf(values, 11))
              + Arrays.toString(Arrays.copyOfRange(new int[] {4, 5, 6}, 1, 2 + (int) (n & 3)))
              + Arrays.binarySearch(new long[] {-3, 0, 7}, n)
              + Arrays.equals(new int[] {1, (int) n}, new int[] {1, 1})
              + Arrays.deepEquals(new long[][] {values}, new long[][] {values.clone()})
              + Arrays.deepEquals(new byte[][] {{1}, null}, new byte[][] {{(byte) n}, null});
        });
    text(
        "Collections",
        text -> {
          List<String> all = new ArrayList<>(TEXTS);
          Collections.swap(all, 0, TEXTS.indexOf(text));
          Collections.reverse(all);
          Collections.rotate(all, -text.length());
          Collections.replaceAll(all, "a", "b");
          String shortest = Collections.min(all, Comparator.comparing(each -> each.length() / 2));
          all.sort(Comparator.comparingInt(String::length).reversed());
          return List.of(
              shortest,
              all,
              Collections.binarySearch(List.of("a", "b", "c"), text),
              Collections.disjoint(all, Collections.nCopies(2, text)));
        });
  }
}
