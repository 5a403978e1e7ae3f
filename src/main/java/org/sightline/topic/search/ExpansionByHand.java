package org.sightline.topic.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.Narration;

/**
 * Asks for the next expansion without showing any numbers. A slip costs only its own part: g is
 * judged for the place that the student picked, and f for the g that the student gave.
 */
public record ExpansionByHand(NextExpansion next) implements Prediction {
  /** The error allowed: enough for a few diagonals counted as 1.41, and a last decimal left off. */
  private static final double ROUNDING = 0.0501;

  /** Returns a question for each expansion of the first search, except that of the start. */
  public static List<Prediction> ofFirstSearch(Debuggee run) {
    Moment moment = run.at(Position.endOf(1), null);
    Lookahead frame = new Lookahead(run, moment, moment.frameRecord());
    Map<Integer, RecordedSearch> searches =
        moment.frameRecord().trace().included(RecordedSearch.class);
    if (searches.isEmpty()) {
      return List.of();
    }
    int first = Collections.min(searches.keySet());
    RecordedSearch search = requireNonNull(searches.get(first));
    return IntStream.range(0, search.result().expanded())
        .map(search::stepOfExpansion)
        .mapToObj(step -> NextExpansion.at(frame, first, search, step))
        .filter(next -> next.expanded().parent() != null)
        .<Prediction>map(ExpansionByHand::new)
        .toList();
  }

  @Override
  public LanePosition asked() {
    return next.asked();
  }

  @Override
  public LanePosition answered() {
    return next.answered();
  }

  @Override
  public String prompt() {
    String which = "Which " + next.noun() + " is expanded next";
    if (asksForF()) {
      return which + ", and what are its g and f?";
    }
    return which + (asksForG() ? ", and what is its g?" : "?");
  }

  @Override
  public boolean asksForF() {
    return next.search().query().orderedBy() == OrderingKey.F;
  }

  @Override
  public boolean asksForG() {
    return asksForF() || next.search().query().orderedBy() == OrderingKey.G;
  }

  @Override
  public Map<String, Boolean> parts(Answer answer) {
    Optional<NodeRecord> picked = next.openAt(answer.place());
    Map<String, Boolean> parts = new LinkedHashMap<>();
    parts.put(next.noun(), picked.filter(next::ties).isPresent());
    if (asksForG()) {
      parts.put("g", picked.filter(known -> hasRightG(answer, known)).isPresent());
    }
    if (asksForF()) {
      parts.put("f", picked.filter(known -> hasRightF(answer, known)).isPresent());
    }
    return parts;
  }

  private static boolean hasRightG(Answer answer, NodeRecord picked) {
    return isNear(answer.g(), picked.g());
  }

  private static boolean hasRightF(Answer answer, NodeRecord picked) {
    return isNear(answer.number(), picked.f()) || isNear(answer.number(), answer.g() + picked.h());
  }

  private static boolean isNear(double given, double right) {
    return Math.abs(given - right) <= ROUNDING;
  }

  @Override
  public Verdict judge(Answer answer) {

    Verdict ofPlace = next.judge(Answer.of(answer.place(), Double.NaN));
    NodeRecord best = next.expanded();
    NodeRecord picked = next.openAt(answer.place()).orElse(null);
    List<String> sentences = new ArrayList<>();
    if (picked == null) {
      sentences.add(answer.place() + " " + next.whyNotOpen(answer.place()) + ".");
    } else {
      if (!ofPlace.right()) {
        sentences.add(picked.place() + " is not next: " + ofPlace.reason());
      }
      if (asksForG() && !hasRightG(answer, picked)) {
        String g = Narration.exact(picked.g());
        sentences.add("The g of " + picked.place() + " is " + g + insteadOf(answer.g()));
      }
      if (asksForF() && !hasRightF(answer, picked)) {
        String numbers = Narration.exact(picked.h()) + ", so f is " + Narration.exact(picked.f());
        sentences.add("Its h is " + numbers + insteadOf(answer.number()));
      }
      if (ofPlace.right() && !picked.place().equals(best.place())) {
        sentences.add(
            picked.place()
                + " ties with "
                + best.place()
                + ", which the rule for ties puts first.");
      }
    }
    sentences.add(
        "The search expands "
            + best.place()
            + (asksForG() ? ", with g = " + Narration.exact(best.g()) : "")
            + (asksForF() ? " and f = " + Narration.exact(best.f()) : "")
            + ".");
    return new Verdict(
        !parts(answer).containsValue(false),
        String.join(" ", sentences),
        // Only one place is shown, since the places that tie with it answer the next questions.
        ofPlace.right() && picked != null ? List.of(picked.place()) : List.of(best.place()));
  }

  private static String insteadOf(double given) {
    return ", not " + (Double.isNaN(given) ? "nothing" : Narration.precise(given)) + ".";
  }

  @Override
  public Answer solution() {
    return Answer.of(next.expanded().place(), next.expanded().g(), next.expanded().f());
  }
}
