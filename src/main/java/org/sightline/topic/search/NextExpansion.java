package org.sightline.topic.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;

/** Asks which place a search expands next. Any place that ties with that place is right too. */
public record NextExpansion(
    LanePosition asked, LanePosition answered, RecordedSearch search, int step)
    implements Prediction {
  /** The sum of a g and an h that were each rounded to two decimals can be this far out. */
  private static final double ROUNDING = 0.0151;

  /** Off the grid, the map shows g and h in whole pixels. */
  private static final double WHOLE_PIXELS = 1.01;

  private static final double EQUAL = 1e-6;

  /** Asks about the next expansion at which more than one place is open. */
  static Optional<Prediction> in(Lookahead ahead) {
    return ahead.aboutSearch(RecordedSearch.class, (first, search) -> in(ahead, first, search));
  }

  /** Asks the same of one search, which begins at step {@code first} of the frame. */
  public static Optional<Prediction> in(Lookahead ahead, int first, RecordedSearch search) {
    for (int next = search.expandedBy(ahead.seen() - first);
        next < search.result().expanded();
        next++) {
      int step = search.stepOfExpansion(next);
      if (search.openAfterExpansion(next) > 0 && !search.openListAt(step).stored().isEmpty()) {
        return Optional.of(at(ahead, first, search, step));
      }
    }
    return Optional.empty();
  }

  /** Asks about one step of a search that begins at step {@code first} of the frame. */
  static NextExpansion at(Lookahead ahead, int first, RecordedSearch search, int step) {
    return new NextExpansion(ahead.at(first + step - 1), ahead.at(first + step), search, step);
  }

  @Override
  public String prompt() {
    String side = "";
    if (search.sides().size() > 1) {
      boolean forward = search.sides().indexOf(search.sideAt(step)) == 0;
      side = forward ? " on the start's side" : " on the goal's side";
    }
    return "Which "
        + noun()
        + " is expanded next"
        + side
        + (asksForF() ? ", and what is its f?" : "?");
  }

  @Override
  public boolean asksForF() {
    return search.query().orderedBy() == OrderingKey.F && !algorithm().usesStack();
  }

  @Override
  public List<Place> candidates() {
    return open().stream().map(NodeRecord::place).toList();
  }

  @Override
  public String describe(Place place) {
    return openAt(place).map(known -> place + " has " + givenNumbers(known) + ".").orElse("");
  }

  private String givenNumbers(NodeRecord known) {
    return asksForF()
        ? "g = " + Narration.exact(known.g()) + " and h = " + Narration.exact(known.h())
        : key() + " = " + Narration.exact(known.f());
  }

  @Override
  public Verdict judge(Answer answer) {
    Place best = expanded().place();
    List<Place> right = open().stream().filter(this::ties).map(NodeRecord::place).toList();
    NodeRecord given = openAt(answer.place()).orElse(null);
    if (given == null) {
      String why = answer.place() + " " + whyNotOpen(answer.place());
      String rule = ", and only an open " + noun() + " can be expanded. ";
      return new Verdict(false, why + rule + best + " is next.", right);
    }
    Place place = given.place();
    if (!ties(given)) {
      return new Verdict(false, place + whyLater(given), right);
    }
    String value =
        asksForF() ? "f = " + Narration.sum(given.g(), given.h(), given.f()) : givenNumbers(given);
    double allowed = search.query() instanceof PointQuery ? WHOLE_PIXELS : ROUNDING;
    if (asksForF()
        && !Double.isNaN(answer.number())
        && Math.abs(answer.number() - given.f()) > allowed) {
      String number = Narration.precise(answer.number());
      return new Verdict(
          false, place + " is next, but its " + value + ", not " + number + ".", right);
    }
    String why =
        algorithm().usesStack()
            ? " is among the last that were pushed."
            : " has " + value + ", and no open " + noun() + " has less.";
    if (!place.equals(best)) {
      why +=
          " It ties with "
              + best
              + ", and the rule for ties expands that first. On paper, follow the rule.";
    }
    return new Verdict(true, place + why, right);
  }

  private String whyLater(NodeRecord given) {
    NodeRecord best = expanded();
    if (algorithm().usesStack()) {
      return " was pushed earlier, and the stack gives the latest first: " + best.place() + ".";
    }
    String own = Narration.apartFrom(given.f(), best.f());
    String lowest = Narration.apartFrom(best.f(), given.f());
    return " has " + key() + " = " + own + ", but " + best.place() + " has " + lowest + ".";
  }

  /** Whether a place ties with the place expanded. On a stack, the children of one parent tie. */
  boolean ties(NodeRecord other) {
    return algorithm().usesStack()
        ? Objects.equals(other.parent(), expanded().parent())
        : Math.abs(other.f() - expanded().f()) < EQUAL;
  }

  String noun() {
    return search.query().noun();
  }

  String whyNotOpen(Place place) {
    if (search.query().node(place) < 0) {
      return place instanceof Cell cell && search.query() instanceof GridQuery onGrid
          ? "is " + onGrid.grid().whyClosed(cell)
          : "is no " + noun() + " here";
    }
    if (search.recordAt(place, step).isEmpty() && algorithm() == Algorithm.HPA) {
      return "is not an entrance that the search has reached";
    }
    if (search.recordAt(place, step).isEmpty()) {
      return "has not been reached" + (search.sides().size() == 1 ? "" : " from this side");
    }
    return search.sideAt(step).holdsPaths() ? "is not in the open list" : "is closed already";
  }

  private Algorithm algorithm() {
    return search.query().options().algorithm();
  }

  private String key() {
    OrderingKey key = search.query().orderedBy();
    if (key != OrderingKey.NONE) {
      return key.symbol();
    }
    return search.query() instanceof GridQuery ? "g" : "depth";
  }

  NodeRecord expanded() {
    return search.recordOf(step).orElseThrow();
  }

  private List<NodeRecord> open() {
    return Stream.concat(Stream.of(expanded()), search.openListAt(step).bestFirst().stream())
        .toList();
  }

  Optional<NodeRecord> openAt(Place place) {
    return open().stream().filter(known -> known.place().equals(place)).findFirst();
  }

  @Override
  public Answer solution() {
    return Answer.of(expanded().place(), expanded().f());
  }
}
