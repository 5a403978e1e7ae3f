package org.sightline.algorithm.search.recording;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.PathTree;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Query;
import org.sightline.api.Place;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Settings;

/** Works out, from the journal, the values that one step's sentence names. */
record SearchFacts(RecordedSearch search, int step) implements Facts {
  @Override
  public Object get(String name) {
    Query query = search.query();
    return switch (name) {
      case "cell" -> search.placeAt(step);
      case "goal" ->
          query.goals().stream().limit(6).map(Place::toString).collect(Collectors.joining(" or "));
      case "current" -> current().place();
      case "parent" -> requireNonNull(now().parent());
      case "grandparent" -> requireNonNull(current().parent());
      case "g" -> now().g();
      case "h" -> h();
      case "f" -> now().f();
      case "andH" -> query.usesHeuristic() ? " and h = " + h() : "";
      case "andF" -> query.usesHeuristic() ? " and f = " + Narration.exact(now().f()) : "";
      case "key" -> query.orderedBy().symbol();
      case "noun" -> query.noun();
      case "moves" -> moves(now().g());
      case "soFar" ->
          !(query instanceof GridQuery) && query.options().algorithm().countsEdges()
              ? "at depth " + Math.round(now().g())
              : "with g = " + Narration.exact(now().g());
      case "via" -> Narration.apartFrom(via(), old());
      case "old" -> Narration.apartFrom(old(), via());
      case "missed" ->
          via() < old()
              ? " This way would cost only "
                  + Narration.apartFrom(via(), old())
                  + ", but a closed "
                  + query.noun()
                  + " is not reopened."
              : "";
      case "sum" -> sum();
      case "gSign" -> gSign();
      case "fSign" -> Narration.sumSign(now().f(), now().g(), now().h());
      case "estimate" -> estimate();
      case "whyNext" -> WhyNext.at(search, step);
      case "waiting" -> waiting(search.openListAt(step).stored().size() + 1);
      case "expanded" ->
          "expanding "
              + Narration.count(
                  search.result().expanded(), side().holdsPaths() ? "path" : query.noun());
      case "length" -> Narration.count(search.result().places().size(), query.noun());
      case "cost" -> search.result().cost();
      case "side" -> onGrid().side();
      case "whyBlocked" -> onGrid().whyBlocked();
      case "whyJump" -> onGrid().whyJump();
      case "direction" -> search.sides().indexOf(side()) == 0 ? "forward" : "backward";
      case "best" -> halves().reduce(0, Double::sum);
      case "bestSign" -> Narration.sumSign(halves().reduce(0, Double::sum), halves().toArray());
      case "halves" -> halves().mapToObj(Narration::exact).collect(Collectors.joining(" + "));
      default -> ofPaths(name);
    };
  }

  /** The facts of the searches that may hold a node many times. */
  private Object ofPaths(String name) {
    int round = side().roundAt(step);
    return switch (name) {
      case "again" -> again(side().expansionsOf(search.placeAt(step), step));
      case "numbers" -> numbers();
      case "seen" ->
          side().expansionsOf(search.placeAt(step), step) > 0
              ? " It has been expanded before, but tree search does not remember that."
              : "";
      case "round" -> round + 1;
      case "limit" -> side().limits().get(round);
      case "limitInMoves" -> moves(side().limits().get(round));
      case "fOverLimit" -> Narration.apartFrom(now().f(), side().limits().get(round));
      case "nextLimit" ->
          Narration.apartFrom(side().limits().get(round + 1), side().limits().get(round));
      case "repeats" ->
          round == 0
              ? ""
              : " It remembers nothing of the "
                  + Narration.count(search.expandedBy(step), "expansion")
                  + " so far.";
      case "whyRepeat" ->
          search.query().options().tree()
              ? "it is on this path already"
              : "this round has reached it already, by a way that is no worse";
      case "mostPaths" -> PathTree.mostPaths(round >= 0);
      default -> throw new IllegalArgumentException("A search has no fact called " + name);
    };
  }

  @Override
  public Optional<Object> subject() {
    return Optional.of(search.placeAt(step));
  }

  private RecordedSide side() {
    return search.sideAt(step);
  }

  private NodeRecord now() {
    return search.recordOf(step).orElseThrow();
  }

  private NodeRecord current() {
    return search.recordOf(search.stepOfExpansion(search.expandedBy(step) - 1)).orElseThrow();
  }

  /** Writes h and, with landmarks, the sum that gives it. */
  private String h() {
    double weight = search.query().options().weight();
    String weighted = weight == 1 ? "" : "; times " + Settings.plain(weight);
    return Narration.exact(now().h())
        + side()
            .landmarks()
            .map(
                heuristic ->
                    " ("
                        + heuristic.reason(search.query().node(search.placeAt(step)))
                        + weighted
                        + ")")
            .orElse("");
  }

  private GridFacts onGrid() {
    return new GridFacts(search.onGrid(), current().cell(), search.cellAt(step));
  }

  private double old() {
    return side().recordOf(search.entryAt(step), step - 1).orElseThrow().g();
  }

  private double via() {
    return side().costThrough(current().entry(), search.entryAt(step), step);
  }

  /** Returns each side's g at the cheapest meeting so far. */
  private DoubleStream halves() {
    Place meeting = search.meetingAt(step).orElse(search.query().start());
    return search.sides().stream()
        .mapToDouble(side -> side.recordAt(meeting, step).orElseThrow().g());
  }

  private String moves(double count) {
    return Narration.count(
        Math.round(count), search.query() instanceof GridQuery ? "move" : "edge");
  }

  private static String again(int times) {
    if (times > 2) {
      return " again (" + times + " times now)";
    }
    return times == 2 ? " again" : "";
  }

  private String numbers() {
    Algorithm algorithm = search.query().options().algorithm();
    if (algorithm.countsEdges()) {
      return algorithm.usesHeuristic() ? "with h = " + h() : moves(now().g()) + " from the start";
    }
    return Narration.fill(
        "with g = {sum} {gSign} {g}"
            + (algorithm.usesHeuristic() ? " and h = {h}, so f {fSign} {f}" : ""),
        this);
  }

  /** Returns the factor by which the ground entered multiplies the cost of a move. */
  private int ground() {
    // An edge of HPA* crosses many cells, so no one factor explains its cost.
    return search.query() instanceof GridQuery query && query.options().algorithm() != Algorithm.HPA
        ? query.grid().cost(query.grid().index(search.cellAt(step)))
        : 1;
  }

  private String sum() {
    double before = current().g();
    return Narration.exact(before)
        + " + "
        + Narration.exact((via() - before) / ground())
        + (ground() == 1 ? "" : " × " + ground() + " for costly ground");
  }

  private String gSign() {
    double[] parts = new double[1 + ground()];
    Arrays.fill(parts, (via() - current().g()) / ground());
    parts[0] = current().g();
    return Narration.sumSign(now().g(), parts);
  }

  private String estimate() {
    Pathfind options = search.query().options();
    Estimate used =
        search.query() instanceof GraphQuery ? options.heuristic() : options.heuristicInUse();
    String weighted =
        options.weight() == 1 ? "" : ", times " + Settings.plain(options.weight()) + ",";
    return "The " + nameOf(used) + weighted + " estimates";
  }

  private static String nameOf(@Nullable Estimate estimate) {
    if (estimate == null) {
      return "heuristic";
    }
    return estimate instanceof Heuristic ? estimate.text() + " heuristic" : "formula";
  }

  private String waiting(int count) {
    String noun = search.query().noun();
    return count == 1 ? "as the only " + noun : "of the " + Narration.count(count, noun);
  }
}
