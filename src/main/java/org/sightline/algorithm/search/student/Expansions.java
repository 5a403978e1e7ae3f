package org.sightline.algorithm.search.student;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sightline.api.Cell;

/**
 * Finds the expansions among a student's calls. Code that makes its own neighbours never calls
 * {@code neighbours}, but must still ask what each move costs, and it does so a cell at a time.
 */
final class Expansions {
  private Expansions() {}

  /** Returns each expanded cell, under the number of the call with which its expansion begins. */
  static SortedMap<Integer, Cell> in(Transcript run, Trip trip) {
    List<Transcript.Call> calls = run.calls();
    Transcript.Kind kind =
        run.calledNeighbours() ? Transcript.Kind.NEIGHBOURS : Transcript.Kind.COST;
    List<Integer> steps =
        IntStream.range(0, calls.size())
            .filter(step -> calls.get(step).kind() == kind)
            .boxed()
            .toList();
    SortedMap<Integer, Cell> expansions = new TreeMap<>();
    if (run.calledNeighbours()) {
      steps.forEach(step -> expansions.put(step, calls.get(step).from()));
      return expansions;
    }
    List<Transcript.Call> moves = steps.stream().map(calls::get).toList();
    boolean allOutward = leadOutward(moves, trip);
    Cell current = null;
    boolean outward = true;
    for (int i = 0; i < moves.size(); i++) {
      Transcript.Call move = moves.get(i);
      if (!(outward ? move.from() : move.to()).equals(current)) {
        outward = allOutward || isOutward(moves, i, outward);
        current = outward ? move.from() : move.to();
        expansions.put(steps.get(i), current);
      }
    }
    return expansions;
  }

  /** Whether each move leaves the start, the goal, or a cell that an earlier move led to. */
  private static boolean leadOutward(List<Transcript.Call> moves, Trip trip) {
    Set<Cell> reached = new HashSet<>(List.of(trip.start(), trip.goal()));
    for (Transcript.Call move : moves) {
      if (!reached.contains(move.from())) {
        return false;
      }
      reached.add(move.to());
    }
    return true;
  }

  /** A search from the goal asks about moves into the cell that it expands, not out of it. */
  private static boolean isOutward(List<Transcript.Call> moves, int index, boolean otherwise) {
    Transcript.Call move = moves.get(index);
    return moves.subList(index, moves.size()).stream()
        .filter(next -> !next.from().equals(move.from()) || !next.to().equals(move.to()))
        .findFirst()
        .map(next -> next.from().equals(move.from()) || (otherwise && !next.to().equals(move.to())))
        .orElse(otherwise);
  }
}
