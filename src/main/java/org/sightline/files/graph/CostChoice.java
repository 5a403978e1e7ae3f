package org.sightline.files.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Decides which of the edges' attributes, or of a table's columns, holds the costs. */
final class CostChoice {
  /** The attributes that are costs even if their values turn out to be faulty. */
  private static final List<String> SURE = List.of("weight", "cost");

  private CostChoice() {}

  /** Returns the column of costs, in which every cell must be filled. */
  static Optional<EdgeAttribute> inTable(
      String file, List<EdgeAttribute> columns, @Nullable String chosen, Consumer<String> remarks)
      throws BadInput {
    List<EdgeAttribute> possible =
        columns.stream()
            .filter(column -> Headings.saysCost(column.name()) || couldBeCost(column))
            .toList();
    Optional<EdgeAttribute> taken =
        chosen != null
            ? named(file, columns, chosen).stream().findFirst()
            : likeliest(file, possible);
    if (taken.isPresent() && taken.get().values().contains("")) {
      throw taken
          .get()
          .place()
          .fault(taken.get().values().indexOf(""), "is empty; give this edge a cost");
    }
    remark(taken.stream().toList(), possible, remarks);
    return taken;
  }

  /**
   * Returns the column that is most likely to be the cost. A column whose heading names no cost is
   * chosen only if no other column could be meant.
   */
  private static Optional<EdgeAttribute> likeliest(String file, List<EdgeAttribute> possible)
      throws BadInput {
    Optional<EdgeAttribute> headed =
        possible.stream()
            .filter(each -> Headings.saysCost(each.name()) && (isSure(each) || each.isNumeric()))
            .min(
                Comparator.comparing(
                        (EdgeAttribute each) -> each.isMostlyEmpty() || !each.isNumeric())
                    .thenComparing(EdgeAttribute::isAllOnes)
                    .thenComparingInt(each -> Headings.costRank(each.name())));
    List<EdgeAttribute> rivals =
        possible.stream().filter(each -> !Headings.saysNumberedThing(each.name())).toList();
    if (headed.isPresent() || rivals.stream().noneMatch(EdgeAttribute::isNumeric)) {
      return headed;
    }
    if (rivals.size() > 1) {
      throw new BadInput(
          file,
          "the costs could be in "
              + Wording.someOf(rivals.stream().map(CostChoice::withExample).toList())
              + "; give the right one the heading \"cost\", or choose one of these, or none, as the"
              + " cost (in a command, with --cost)");
    }
    return Optional.of(rivals.get(0));
  }

  private static String withExample(EdgeAttribute column) {
    return Wording.quoted(column.name())
        + " (such as "
        + Wording.quoted(column.values().get(0))
        + ")";
  }

  /** Returns, for each edge, the first of the attributes for a cost that the edge has. */
  static Optional<EdgeAttribute> amongAttributes(
      String file, List<EdgeAttribute> all, @Nullable String chosen, Consumer<String> remarks)
      throws BadInput {
    List<EdgeAttribute> ranked = chosen != null ? named(file, all, chosen) : usual(all);
    int count = all.isEmpty() ? 0 : all.get(0).values().size();
    int[] sources = IntStream.range(0, count).map(edge -> source(ranked, edge)).toArray();
    List<EdgeAttribute> used =
        IntStream.of(sources)
            .filter(i -> i >= 0)
            .distinct()
            .sorted()
            .mapToObj(ranked::get)
            .toList();
    remark(used, all.stream().filter(CostChoice::holdsCosts).toList(), remarks);
    return used.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new EdgeAttribute(
                "cost",
                IntStream.range(0, count)
                    .mapToObj(
                        edge ->
                            sources[edge] < 0 ? "" : ranked.get(sources[edge]).values().get(edge))
                    .toList(),
                (edge, cause) -> ranked.get(sources[edge]).place().fault(edge, cause)));
  }

  /** Ranks the attributes: first those named as costs, then labels, then Graphviz's len. */
  private static List<EdgeAttribute> usual(List<EdgeAttribute> all) {
    List<EdgeAttribute> known = new ArrayList<>();
    SURE.forEach(
        name ->
            all.stream().filter(each -> each.name().equalsIgnoreCase(name)).forEach(known::add));
    Stream.of(
            all.stream()
                .filter(each -> !isSure(each) && Headings.saysCost(each.name()))
                .filter(CostChoice::isInRange)
                .sorted(Comparator.comparingInt(each -> Headings.costRank(each.name()))),
            all.stream()
                .filter(each -> Headings.saysLabel(each.name()) && each.hasNumber())
                .filter(each -> Amounts.areMeasures(each.values())),
            all.stream().filter(each -> each.name().equalsIgnoreCase("len") && each.isNumeric()))
        .forEach(kind -> kind.forEach(known::add));
    // An attribute that is 1 on every edge says nothing, and counts only where no other does.
    known.sort(Comparator.comparing(EdgeAttribute::isAllOnes));
    return known;
  }

  private static int source(List<EdgeAttribute> ranked, int edge) {
    for (int i = 0; i < ranked.size(); i++) {
      if (gives(ranked.get(i), edge)) {
        return i;
      }
    }
    return -1;
  }

  /**
   * Whether an attribute gives an edge its cost. A label that is not a number gives none. Any other
   * attribute's value counts, and is reported later if it is not a number.
   */
  private static boolean gives(EdgeAttribute attribute, int edge) {
    String value = attribute.values().get(edge);
    return !value.isEmpty()
        && (isSure(attribute) || !Headings.saysLabel(attribute.name()) || Quantity.isOne(value));
  }

  private static boolean isSure(EdgeAttribute attribute) {
    return SURE.stream().anyMatch(attribute.name()::equalsIgnoreCase);
  }

  private static boolean couldBeCost(EdgeAttribute attribute) {
    return !Headings.saysSerialOrPlace(attribute.name()) && attribute.isNumeric();
  }

  /**
   * Whether a user might take an attribute for the cost, even a label such as "High Street, 3 km".
   */
  private static boolean holdsCosts(EdgeAttribute attribute) {
    return couldBeCost(attribute)
        || ((Headings.saysLabel(attribute.name()) || Headings.saysCost(attribute.name()))
            && attribute.values().stream()
                .anyMatch(value -> value.chars().anyMatch(Character::isDigit)));
  }

  /** Whether every value could be a cost. A "time" that is a date or a timestamp could not. */
  private static boolean isInRange(EdgeAttribute attribute) {
    return attribute.isNumeric()
        && attribute.values().stream()
            .filter(GraphBuilder::isNumber)
            .allMatch(value -> Double.parseDouble(value) <= Limits.GRAPH_COST);
  }

  private static List<EdgeAttribute> named(String file, List<EdgeAttribute> all, String name)
      throws BadInput {
    List<EdgeAttribute> found =
        all.stream().filter(each -> each.name().equalsIgnoreCase(name.strip())).limit(1).toList();
    if (found.isEmpty() && !name.equalsIgnoreCase(GraphOptions.NO_COST)) {
      throw new BadInput(
          file,
          "the edges have no "
              + Wording.quoted(name)
              + " to take as their cost; "
              + Wording.advice(
                  name,
                  Stream.concat(
                          all.stream().map(EdgeAttribute::name), Stream.of(GraphOptions.NO_COST))
                      .toList()));
    }
    return found;
  }

  private static void remark(
      List<EdgeAttribute> used, List<EdgeAttribute> possible, Consumer<String> remarks) {
    List<String> usedNames = used.stream().map(EdgeAttribute::name).toList();
    if (!used.isEmpty()) {
      remarks.accept(
          usedNames.stream()
              .map(Wording::quoted)
              .collect(Collectors.joining(", or else ", "Costs are taken from ", ".")));
    }
    List<String> others =
        possible.stream()
            .sorted(Comparator.comparingInt(each -> Headings.costRank(each.name())))
            .map(EdgeAttribute::name)
            .filter(name -> !usedNames.contains(name))
            .map(Wording::quoted)
            .toList();
    if (!others.isEmpty()) {
      remarks.accept(
          "Left out, though %s could be the cost: %s."
              .formatted(others.size() == 1 ? "it" : "each", Wording.someOf(others)));
    }
  }
}
