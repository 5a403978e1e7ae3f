package org.sightline.topic.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;

/** Which place a search expands next. Any that another tie-break would expand is right. */
public record NextExpansion(
    RecordedSearch search, int expansion, Position first, @Nullable String lane)
    implements Prediction {
  /** The sum of a g and an h that were each rounded to two decimals can be this far out. */
  private static final double ROUNDING = 0.0151;

  /** Off the grid, the map shows g and h in whole pixels. */
  private static final double WHOLE_PIXELS = 1.01;

  private static final double EQUAL = 1e-6;

  /** The first expansion, after a step of a frame, that has a choice to make. */
  public static Optional<Prediction> in(Lookahead ahead) {
    for (FrameTrace.Part part : ahead.frameRecord().trace().partsUpTo(Position.LAST)) {
      if (part instanceof FrameTrace.Included included
          && included.trace() instanceof RecordedSearch search) {
        for (int expansion = search.expandedBy(ahead.seen() - part.start());
            expansion < search.result().expanded();
            expansion++) {
          int step = search.stepOfExpansion(expansion);
          if (search.openAfterExpansion(expansion) > 0
              && !search.openListAt(step).stored().isEmpty()) {
            return Optional.of(
                new NextExpansion(
                    search,
                    step,
                    new Position(ahead.frameRecord().frame(), part.start()),
                    ahead.lane()));
          }
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public LanePosition asked() {
    return new LanePosition(new Position(first.frame(), first.step() + expansion - 1), lane);
  }

  @Override
  public LanePosition answered() {
    return new LanePosition(new Position(first.frame(), first.step() + expansion), lane);
  }

  @Override
  public String prompt() {
    String side =
        search.sides().size() == 1
            ? ""
            : search.sides().indexOf(search.sideAt(expansion)) == 0
                ? " on the start's side"
                : " on the goal's side";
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
    return openAt(place)
        .map(
            known ->
                place
                    + " has "
                    + (asksForF()
                        ? "g = "
                            + Narration.exact(known.g())
                            + " and h = "
                            + Narration.exact(known.h())
                        : key() + " = " + Narration.exact(known.f()))
                    + ".")
        .orElse("");
  }

  @Override
  public Verdict judge(Answer answer) {
    NodeRecord best = expanded();
    List<Place> right = open().stream().filter(this::ties).map(NodeRecord::place).toList();
    NodeRecord given = openAt(answer.place()).orElse(null);
    if (given == null) {
      return new Verdict(
          false,
          answer.place()
              + " "
              + whyNotOpen(answer.place())
              + ", and only an open "
              + noun()
              + " can be expanded. "
              + best.place()
              + " is next.",
          right);
    }
    if (!ties(given)) {
      return new Verdict(
          false,
          algorithm().usesStack()
              ? given.place()
                  + " was pushed earlier, and the stack gives the latest first: "
                  + best.place()
                  + "."
              : given.place()
                  + " has "
                  + key()
                  + " = "
                  + Narration.apartFrom(given.f(), best.f())
                  + ", but "
                  + best.place()
                  + " has "
                  + Narration.apartFrom(best.f(), given.f())
                  + ".",
          right);
    }
    String value =
        asksForF()
            ? "f = "
                + Narration.exact(given.g())
                + " + "
                + Narration.exact(given.h())
                + " "
                + Narration.sumSign(given.f(), given.g(), given.h())
                + " "
                + Narration.exact(given.f())
            : key() + " = " + Narration.exact(given.f());
    if (asksForF()
        && !Double.isNaN(answer.number())
        && Math.abs(answer.number() - given.f())
            > (search.query() instanceof PointQuery ? WHOLE_PIXELS : ROUNDING)) {
      return new Verdict(
          false,
          given.place()
              + " is next, but its "
              + value
              + ", not "
              + Narration.precise(answer.number())
              + ".",
          right);
    }
    return new Verdict(
        true,
        given.place()
            + (algorithm().usesStack()
                ? " is among the last that were pushed."
                : " has " + value + ", and no open " + noun() + " has less.")
            + (given.place().equals(best.place())
                ? ""
                : " It ties with "
                    + best.place()
                    + ", and the rule for ties expands that first. On paper, follow the rule."),
        right);
  }

  /** Depth-first's order among the neighbours of one cell is its tie-break. */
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
    return search.recordAt(place, expansion).isPresent()
        ? search.sideAt(expansion).holdsPaths() ? "is not in the open list" : "is closed already"
        : "has not been reached" + (search.sides().size() == 1 ? "" : " from this side");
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

  public NodeRecord expanded() {
    return search.recordOf(expansion).orElseThrow();
  }

  private List<NodeRecord> open() {
    return Stream.concat(Stream.of(expanded()), search.openListAt(expansion).bestFirst().stream())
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
