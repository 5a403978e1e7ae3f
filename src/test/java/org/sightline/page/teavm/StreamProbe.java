package org.sightline.page.teavm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every source of a stream, through every pair of stages, into every kind of end. A stage such as
 * flatMap pauses the stages before it, and a library may be wrong only when it resumes.
 */
final class StreamProbe {
  private static final Map<String, Supplier<Stream<Integer>>> SOURCES = new LinkedHashMap<>();
  private static final Map<String, UnaryOperator<Stream<Integer>>> STAGES = new LinkedHashMap<>();
  private static final Map<String, Function<Stream<Integer>, Object>> ENDS = new LinkedHashMap<>();

  static {
    List<Integer> some = List.of(3, 1, 4, 1, 5, 9, 2, 6);
    BitSet bits = new BitSet();
    Stream.of(1, 2, 5, 64, 70).forEach(bits::set);
    SOURCES.put("list", some::stream);
    SOURCES.put("deque", () -> new ArrayDeque<>(some).stream());
    SOURCES.put("tail of a set", () -> new TreeSet<>(some).tailSet(2).stream());
    SOURCES.put("empty", Stream::empty);
    SOURCES.put("one", () -> Stream.of(4));
    SOURCES.put("several", () -> Stream.of(2, 7, 2));
    SOURCES.put("optional", () -> Optional.of(3).stream());
    SOURCES.put("iterate", () -> Stream.iterate(1, n -> n < 9, n -> n + 2));
    SOURCES.put("endless", () -> Stream.iterate(1, n -> n + 1).limit(5));
    SOURCES.put("bits", () -> bits.stream().boxed());
    SOURCES.put("range", () -> IntStream.range(1, 6).boxed());
    SOURCES.put("closed range", () -> IntStream.rangeClosed(2, 4).boxed());
    SOURCES.put("no ints", () -> IntStream.empty().boxed());
    SOURCES.put("ints", () -> IntStream.of(5, 2, 5).boxed());
    SOURCES.put("part of an array", () -> Arrays.stream(new int[] {8, 1, 6, 3}, 1, 3).boxed());
    SOURCES.put("optional int", () -> OptionalInt.of(2).stream().boxed());
    SOURCES.put("built ints", () -> IntStream.builder().add(1).add(7).build().boxed());
    SOURCES.put("iterate ints", () -> IntStream.iterate(9, n -> n > 0, n -> n - 3).boxed());
    SOURCES.put("chars", () -> "a😀b".chars().boxed());
    SOURCES.put("code points", () -> "a😀b".codePoints().boxed());
    SOURCES.put("doubles", () -> whole(DoubleStream.of(2, 8, 4)));
    SOURCES.put("built doubles", () -> whole(DoubleStream.builder().add(3).add(2).build()));
    SOURCES.put("optional double", () -> whole(OptionalDouble.of(2).stream()));

    STAGES.put("map", all -> all.map(n -> n + 1));
    STAGES.put("filter", all -> all.filter(n -> n % 2 == 1));
    STAGES.put("flatMap", all -> all.flatMap(n -> IntStream.range(0, n % 3).boxed()));
    STAGES.put("inside flatMap", all -> Stream.of(all, Stream.of(1)).flatMap(part -> part));
    STAGES.put("concat", all -> Stream.concat(all, Stream.of(1, 2)));
    STAGES.put("after concat", all -> Stream.concat(Stream.of(2), all));
    STAGES.put("distinct", Stream::distinct);
    STAGES.put("sorted", all -> all.sorted(Comparator.comparing(n -> n % 3)));
    STAGES.put("limit", all -> all.limit(3));
    STAGES.put("no limit", all -> all.limit(Integer.MAX_VALUE));
    STAGES.put("skip", all -> all.skip(1));
    STAGES.put("takeWhile", all -> all.takeWhile(n -> n != 5));
    STAGES.put("dropWhile", all -> all.dropWhile(n -> n < 4));
    onInts("map, filter", all -> all.map(n -> n + 1).filter(n -> n != 2));
    onInts("flatMap", all -> all.flatMap(n -> IntStream.range(0, n % 3)));
    onInts("concat, distinct", all -> IntStream.concat(all, IntStream.of(1, 2)).distinct());
    onInts("sorted", IntStream::sorted);
    onInts("skip, limit", all -> all.skip(1).limit(3));
    onInts("takeWhile", all -> all.takeWhile(n -> n != 5));
    STAGES.put(
        "doubles flatMap", all -> whole(all.flatMapToDouble(n -> DoubleStream.of(n, 1)).sorted()));
    STAGES.put(
        "doubles concat, distinct",
        all ->
            whole(
                DoubleStream.concat(all.mapToDouble(n -> n), DoubleStream.of(1, 2))
                    .distinct()
                    .map(n -> n + 1)
                    .filter(n -> n != 4)));

    ENDS.put("toList", Stream::toList);
    ENDS.put("count", Stream::count);
    ENDS.put("findFirst", all -> all.findFirst().orElse(-1));
    ENDS.put("anyMatch", all -> all.anyMatch(n -> n == 2));
    ENDS.put("allMatch", all -> all.allMatch(n -> n > 1));
    ENDS.put("noneMatch", all -> all.noneMatch(n -> n == 1));
    ENDS.put("min of equals", all -> all.min(Comparator.comparing(n -> n % 2)).orElse(-1));
    ENDS.put("max of equals", all -> all.max(Comparator.comparing(n -> n % 2)).orElse(-1));
    ENDS.put("reduce", all -> all.reduce((first, second) -> second).orElse(-1));
    ENDS.put("toArray", all -> Arrays.asList(all.toArray()));
    ENDS.put("joining", all -> all.map(String::valueOf).collect(Collectors.joining("+", "(", ")")));
    ENDS.put("toSet", all -> new TreeSet<>(all.collect(Collectors.toSet())));
    ENDS.put("toCollection", all -> all.collect(Collectors.toCollection(TreeSet::new)));
    ENDS.put(
        "groupingBy",
        all -> all.collect(Collectors.groupingBy(n -> n % 2, TreeMap::new, Collectors.toList())));
    ENDS.put(
        "counting",
        all -> all.collect(Collectors.groupingBy(n -> n % 2, TreeMap::new, Collectors.counting())));
    ENDS.put(
        "toMap", all -> all.collect(Collectors.toMap(n -> n, n -> 1, Integer::sum, TreeMap::new)));
    ENDS.put(
        "iterator",
        all -> {
          List<Integer> seen = new ArrayList<>();
          for (Iterator<Integer> each = all.iterator(); each.hasNext() && seen.size() < 99; ) {
            seen.add(each.next());
          }
          return seen;
        });
    ENDS.put("ints sum", all -> ints(all).sum());
    ENDS.put("ints count", all -> ints(all).count());
    ENDS.put("ints min", all -> ints(all).min().orElse(-1));
    ENDS.put("ints max", all -> ints(all).max().orElse(-1));
    ENDS.put("ints average", all -> ints(all).average().orElse(-1));
    ENDS.put("ints findFirst", all -> ints(all).findFirst().orElse(-1));
    ENDS.put("ints anyMatch", all -> ints(all).anyMatch(n -> n == 2));
    ENDS.put("ints allMatch", all -> ints(all).allMatch(n -> n > 1));
    ENDS.put("ints noneMatch", all -> ints(all).noneMatch(n -> n == 1));
    ENDS.put("ints reduce", all -> ints(all).reduce(0, (sum, n) -> 3 * sum + n));
    ENDS.put("ints toArray", all -> Arrays.toString(ints(all).toArray()));
    ENDS.put(
        "ints forEach",
        all -> {
          List<Integer> seen = new ArrayList<>();
          ints(all).forEach(seen::add);
          return seen;
        });
    ENDS.put("longs sum", all -> all.mapToLong(n -> n).sum());
    ENDS.put("longs min", all -> ints(all).mapToLong(n -> n).min().orElse(-1));
    ENDS.put("longs max", all -> ints(all).mapToLong(n -> n).max().orElse(-1));
    ENDS.put("longs to ints", all -> ints(all).mapToLong(n -> n).mapToInt(n -> (int) n).sum());
    ENDS.put(
        "longs toArray", all -> Arrays.toString(doubles(all).mapToLong(Math::round).toArray()));
    ENDS.put("doubles min", all -> doubles(all).min().orElse(-1));
    ENDS.put("doubles max", all -> doubles(all).max().orElse(-1));
    ENDS.put("doubles findFirst", all -> doubles(all).findFirst().orElse(-1));
    ENDS.put("doubles reduce", all -> doubles(all).reduce(0, Double::sum));
    ENDS.put("doubles toArray", all -> doubles(all).toArray().length);
  }

  private StreamProbe() {}

  private static void onInts(String name, UnaryOperator<IntStream> stage) {
    STAGES.put("ints " + name, all -> stage.apply(ints(all)).mapToObj(n -> n));
  }

  private static IntStream ints(Stream<Integer> all) {
    return all.mapToInt(n -> n);
  }

  private static DoubleStream doubles(Stream<Integer> all) {
    return ints(all).mapToDouble(n -> n / 10.0);
  }

  private static Stream<Integer> whole(DoubleStream all) {
    return all.mapToObj(n -> (int) n);
  }

  /** A source that repeats itself for ever then ends in a wrong answer, and not in a hang. */
  private static Stream<Integer> bounded(Stream<Integer> source) {
    int[] count = {0};
    return source.filter(
        any -> {
          if (++count[0] > 99) {
            throw new IllegalStateException("It does not end");
          }
          return true;
        });
  }

  /** Gives a name and a calculation for each pipeline. */
  static void forEachCase(BiConsumer<String, Supplier<Object>> take) {
    for (var source : SOURCES.entrySet()) {
      for (var first : STAGES.entrySet()) {
        String name = source.getKey() + " | " + first.getKey() + " | ";
        Supplier<Stream<Integer>> begun =
            () -> first.getValue().apply(bounded(source.getValue().get()));
        STAGES.forEach(
            (second, stage) -> take.accept(name + second, () -> stage.apply(begun.get()).toList()));
        ENDS.forEach((end, finish) -> take.accept(name + end, () -> finish.apply(begun.get())));
      }
    }
  }
}
