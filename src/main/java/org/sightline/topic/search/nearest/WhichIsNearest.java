package org.sightline.topic.search.nearest;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.nearest.NearestPlace;
import org.sightline.algorithm.search.nearest.NearestPlace.Candidate;
import org.sightline.algorithm.search.nearest.NearestPlace.State;
import org.sightline.api.Place;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;

/** Asks which place in reach is nearest the goal. Any that is equally near is right too. */
public record WhichIsNearest(LanePosition asked, LanePosition answered, Candidate nearest)
    implements Prediction {
  /** Asks at the step that lists the cells or nodes in reach, if there are several. */
  static Optional<Prediction> in(Lookahead ahead) {
    Integer listed = null;
    for (FrameTrace.Own own : ahead.stepsFrom(ahead.seen())) {
      if (own.step().is(NearestPlace.LIST)) {
        listed = own.start();
      } else if (listed != null && own.step().is(NearestPlace.CHOSEN)) {
        Candidate best = own.step().fact(0, State.class).best();
        return best.reach().size() == 1
            ? Optional.empty()
            : Optional.of(new WhichIsNearest(ahead.at(listed), ahead.at(own.start()), best));
      }
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return "The goal has no route. At which "
        + nearest.reach().noun()
        + " will the way end instead?";
  }

  @Override
  public Verdict judge(Answer answer) {
    List<Place> right =
        inReach()
            .filter(other -> !nearest.isNearerThan(other))
            .map(other -> (Place) other.place())
            .toList();
    Place place = answer.place();
    String best = nearest.place() + " is " + nearest.distanceInWords() + " from the goal";
    Candidate given =
        inReach().filter(other -> other.place().equals(place)).findFirst().orElse(null);
    if (given == null) {
      return new Verdict(false, place + " cannot be reached. " + best + ", and can.", right);
    }
    if (nearest.isNearerThan(given)) {
      return new Verdict(
          false,
          best + " in a straight line, and " + place + " is " + given.distanceInWords() + ".",
          right);
    }
    String tie =
        given.equals(nearest) ? "" : " " + place + " is as near, but is no cheaper to reach.";
    return new Verdict(true, best + ", and nothing in reach is nearer." + tie, right);
  }

  private Stream<Candidate> inReach() {
    return IntStream.range(0, nearest.reach().size())
        .mapToObj(index -> new Candidate(nearest.reach(), index));
  }

  @Override
  public Answer solution() {
    return Answer.of((Place) nearest.place(), Double.NaN);
  }
}
