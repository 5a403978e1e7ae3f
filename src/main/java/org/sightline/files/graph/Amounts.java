package org.sightline.files.graph;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.graph.GraphOptions.DecimalMark;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.GraphCheck;
import org.sightline.world.setting.Settings;

/** Reads all of a graph's costs together, so that they share one decimal mark and one unit. */
final class Amounts {
  /** What a kind of file suggests about a number that fits both decimal marks. */
  enum Habit {
    /** "1.200" is 1.2, and "1,200" is in doubt. */
    DECIMAL_POINT,
    /** Typed text, which is read as {@link #DECIMAL_POINT} but offers no choice of mark. */
    TYPED,
    /** Commas divide the values, so "1,200" in quotes is 1200. */
    COMMAS_DIVIDE,
    /** Semicolons divide the values, so both "1.200" and "1,200" are in doubt. */
    SEMICOLONS_DIVIDE
  }

  private final EdgeAttribute written;
  private final @Nullable Quantity[] quantities;

  private Amounts(EdgeAttribute written) throws BadInput {
    this.written = written;
    quantities = new Quantity[written.values().size()];
    for (int edge = 0; edge < quantities.length; edge++) {
      String text = written.values().get(edge);
      quantities[edge] = Quantity.in(text).orElse(null);
      if (quantities[edge] == null && !text.isEmpty()) {
        throw fault(edge, "but a cost must be a number like 3 or 2.5");
      }
    }
  }

  /** Returns each edge's cost, which is null where the edge has no value. */
  static @Nullable Double[] of(
      EdgeAttribute written, Habit habit, @Nullable DecimalMark chosen, Consumer<String> remarks)
      throws BadInput {
    Amounts amounts = new Amounts(written);
    return amounts.costs(
        chosen != null ? chosen : amounts.decimalMark(habit, remarks), amounts.unit(remarks));
  }

  private @Nullable Double[] costs(DecimalMark mark, String unit) throws BadInput {
    @Nullable Double[] costs = new Double[quantities.length];
    for (int edge = 0; edge < costs.length; edge++) {
      Quantity quantity = quantities[edge];
      if (quantity == null) {
        continue;
      }
      if (!quantity.fits(mark)) {
        throw fault(
            edge,
            "but the decimal mark here is a " + (mark == DecimalMark.POINT ? "point" : "comma"));
      }
      BigDecimal number = quantity.number(mark);
      if (!quantity.unit().isEmpty()) {
        Optional<Long> ratio = Quantity.ratio(quantity.unit(), unit);
        if (ratio.isEmpty()) {
          throw fault(edge, "but another cost is in " + Wording.quoted(unit) + "; use one unit");
        }
        number = number.multiply(BigDecimal.valueOf(ratio.get()));
      }
      double cost = number.doubleValue();
      Optional<String> objection = GraphCheck.objectionTo(cost);
      if (objection.isPresent()) {
        throw fault(edge, "but a cost " + objection.get());
      }
      costs[edge] = cost;
    }
    return costs;
  }

  /** Returns the decimal mark of all the costs. The first cost that fits only one mark decides. */
  private DecimalMark decimalMark(Habit habit, Consumer<String> remarks) throws BadInput {
    int telling = first(each -> each.fits(DecimalMark.POINT) != each.fits(DecimalMark.COMMA));
    if (telling >= 0) {
      return at(telling).fits(DecimalMark.POINT) ? DecimalMark.POINT : DecimalMark.COMMA;
    }
    int doubtful =
        first(
            each ->
                each.has(DecimalMark.COMMA)
                    || (habit == Habit.SEMICOLONS_DIVIDE && each.has(DecimalMark.POINT)));
    if (doubtful < 0) {
      return DecimalMark.POINT;
    }
    String withPoint = Settings.plain(at(doubtful).number(DecimalMark.POINT).doubleValue());
    if (habit != Habit.COMMAS_DIVIDE) {
      throw fault(
          doubtful,
          "which may mean %s or %s; write it as one of those%s"
              .formatted(
                  withPoint,
                  Settings.plain(at(doubtful).number(DecimalMark.COMMA).doubleValue()),
                  habit == Habit.TYPED ? "" : ", or choose the decimal mark"));
    }
    remarks.accept(
        "A comma in a cost is taken to group thousands, so %s is %s."
            .formatted(Wording.quoted(written.values().get(doubtful)), withPoint));
    return DecimalMark.POINT;
  }

  /** Returns the smallest of the costs' units, so that no cost has to be rounded. */
  private String unit(Consumer<String> remarks) {
    List<String> units =
        IntStream.range(0, quantities.length)
            .filter(edge -> quantities[edge] != null && !at(edge).unit().isEmpty())
            .mapToObj(edge -> at(edge).unit())
            .distinct()
            .toList();
    String smallest =
        units.stream()
            .reduce((least, next) -> Quantity.ratio(least, next).isPresent() ? next : least)
            .orElse("");
    if (units.size() > 1) {
      remarks.accept("The costs have several units, and are all given in " + smallest + ".");
    }
    return smallest;
  }

  /** Whether the letters after the numbers are units, as they are not in "1st" and "2nd". */
  static boolean areMeasures(List<String> values) {
    List<String> units =
        values.stream()
            .map(value -> Quantity.in(value).map(Quantity::unit).orElse(""))
            .filter(unit -> !unit.isEmpty())
            .distinct()
            .toList();
    return units.size() <= 1 || units.stream().allMatch(Quantity::isKnownUnit);
  }

  private int first(Predicate<Quantity> test) {
    return IntStream.range(0, quantities.length)
        .filter(edge -> quantities[edge] != null && test.test(at(edge)))
        .findFirst()
        .orElse(-1);
  }

  private Quantity at(int edge) {
    return requireNonNull(quantities[edge]);
  }

  private BadInput fault(int edge, String objection) {
    return written
        .place()
        .fault(edge, "is " + Wording.quoted(written.values().get(edge)) + ", " + objection);
  }
}
