package org.sightline.check;

import java.util.List;
import org.sightline.format.Wording;

/**
 * All that was learnt of one file.
 *
 * @param solved on how many maps it found a cheapest path of one move or more, or arrived
 * @param advice what could be better, though it is no fault
 * @param maps how many there were to try
 */
public record Report(
    List<DoesNotCompile.Complaint> complaints,
    int tried,
    int failed,
    int solved,
    List<Failure> failures,
    List<Suspicion> suspicions,
    List<String> advice,
    int maps) {
  /** Of a pathfinder. */
  public Report(
      List<DoesNotCompile.Complaint> complaints,
      int tried,
      int failed,
      int solved,
      List<Failure> failures,
      List<Suspicion> suspicions,
      List<String> advice) {
    this(complaints, tried, failed, solved, failures, suspicions, advice, TestMaps.SIZE);
  }

  /** The spellings are part of the JSON output. */
  public enum Verdict {
    CORRECT,
    WRONG,
    DOES_NOT_COMPILE
  }

  public static Report of(DoesNotCompile refusal) {
    return new Report(refusal.complaints(), 0, 0, 0, List.of(), List.of(), List.of());
  }

  public Verdict verdict() {
    return !complaints.isEmpty()
        ? Verdict.DOES_NOT_COMPILE
        : failures.isEmpty() ? Verdict.CORRECT : Verdict.WRONG;
  }

  /** Whether it finished every map, and was right on each. */
  public boolean isFaultless() {
    return verdict() == Verdict.CORRECT && tried == maps;
  }

  public String summary() {
    return switch (verdict()) {
      case CORRECT ->
          "Correct on all " + tried + " maps" + (tried < maps ? " that it finished." : ".");
      case WRONG ->
          tried < maps
              ? "Wrong on "
                  + Wording.count(failed, "map")
                  + ". Testing stopped early, after "
                  + tried
                  + " of "
                  + maps
                  + "."
              : "Wrong on " + failed + " of the " + Wording.count(tried, "map") + " tried.";
      case DOES_NOT_COMPILE ->
          complaints.get(0).line().isKnown()
              ? "It does not compile."
              : complaints.get(0).message().matches(".*(think\\(|TankBehaviour).*")
                  ? "It gives no behaviour."
                  : "It gives no pathfinder.";
    };
  }
}
