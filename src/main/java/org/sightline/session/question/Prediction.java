package org.sightline.session.question;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.Step;

/** A question about what happens next, with all that is needed to mark it. */
public interface Prediction {
  /** An answer to pick, which the map shows on this side of the {@link #anchor}. */
  record Option(String label, double heading) {
    /** Returns options that have no place on the map. */
    public static List<Option> listed(List<String> labels) {
      return labels.stream().map(label -> new Option(label, 0)).toList();
    }
  }

  /** What the student gave; a question reads only the parts that it asked for. */
  record Answer(Place place, int option, double number, double g) {
    public static Answer of(Place place, double number) {
      return new Answer(place, -1, number, Double.NaN);
    }

    public static Answer of(Place place, double g, double f) {
      return new Answer(place, -1, f, g);
    }

    public static Answer of(int option) {
      return new Answer(new Cell(-1, -1), option, Double.NaN, Double.NaN);
    }
  }

  /**
   * The marking of an answer. If the question asked for a place, {@code places} are the right ones.
   */
  record Verdict(boolean right, String reason, List<Place> places) {
    /** The verdict on a choice with one right option, whose reason is what these steps say. */
    public static Verdict byNarration(Prediction asked, Answer answer, List<Step> steps) {
      return onChoice(
          asked,
          answer.option() == asked.solution().option(),
          steps.stream().map(Step::narration).collect(Collectors.joining(" ")));
    }

    /** The verdict on a choice among options. If the choice is wrong, it names the right one. */
    public static Verdict onChoice(Prediction asked, boolean right, String why) {
      String answer = asked.options().get(asked.solution().option()).label();
      return new Verdict(
          right, right ? why : ("The answer is “" + answer + "”. " + why).strip(), List.of());
    }
  }

  /** Returns the position at which the question is asked, where the answer cannot yet be seen. */
  LanePosition asked();

  /** Returns the position at which the answer shows. */
  LanePosition answered();

  String prompt();

  /** Returns the answers to pick from. There are none if the answer is a place. */
  default List<Option> options() {
    return List.of();
  }

  /** Returns the point around which the map shows the options, if it shows them. */
  default Optional<Point> anchor() {
    return Optional.empty();
  }

  /** Whether the question also asks for the place's f. */
  default boolean asksForF() {
    return false;
  }

  /** Whether the question also asks for the place's g. If so, no number may be left out. */
  default boolean asksForG() {
    return false;
  }

  /** What the student may be told of a place before answering. */
  default String describe(Place place) {
    return "";
  }

  /** The places that must be in view to answer. */
  default List<Place> candidates() {
    return List.of();
  }

  /** Whether answers are marked at once. If not, an answer is only kept, and may be changed. */
  default boolean isMarked() {
    return true;
  }

  Verdict judge(Answer answer);

  /** Returns whether each part of an answer is right, by its name. The parts earn equal shares. */
  default Map<String, Boolean> parts(Answer answer) {
    return Map.of("answer", judge(answer).right());
  }

  /** Returns a right answer. */
  Answer solution();

  /** Returns the right answer and its reason, as they are told to someone who has not answered. */
  default Verdict revealed() {
    Answer solution = solution();
    Verdict right = judge(solution);
    String answer =
        options().isEmpty()
            ? solution.place().toString()
            : options().get(solution.option()).label();
    return new Verdict(true, (answer + "\n" + right.reason()).strip(), right.places());
  }
}
