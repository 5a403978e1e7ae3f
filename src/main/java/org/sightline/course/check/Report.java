package org.sightline.course.check;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.course.check.shape.Fit;
import org.sightline.world.Wording;

/**
 * The results of testing one student's file.
 *
 * @param solved the number of maps on which the code found a cheapest path of one move or more, or
 *     on which its tank arrived
 * @param advice what could be better in the code, though it is no fault
 * @param maps the number of maps that there were to try
 * @param remarks on what happened as the code loaded and ran
 * @param isSlow whether some map that the code passed took far more work than a search needs
 * @param fit how the pathfinder was called and judged; null for a behaviour, and for code that did
 *     not run
 */
public record Report(
    List<DoesNotCompile.Complaint> complaints,
    int tried,
    int failed,
    int solved,
    List<Failure> failures,
    List<Suspicion> suspicions,
    List<String> advice,
    int maps,
    List<Remark> remarks,
    boolean isSlow,
    @Nullable Fit fit) {

  /** The spellings are part of the JSON output. */
  public enum Verdict {
    CORRECT,
    WRONG,
    DOES_NOT_COMPILE
  }

  public static Report of(DoesNotCompile refusal) {
    return new Report(
        refusal.complaints(), 0, 0, 0, List.of(), List.of(), List.of(), 0, List.of(), false, null);
  }

  /** Says how the pathfinder was called, and by which rules it was judged. */
  public List<String> notes() {
    return fit == null ? List.of() : fit.notes();
  }

  public Verdict verdict() {
    if (!complaints.isEmpty()) {
      return Verdict.DOES_NOT_COMPILE;
    }
    return failures.isEmpty() ? Verdict.CORRECT : Verdict.WRONG;
  }

  /** Whether the code was right on every map, not counting maps on which it was only too slow. */
  public boolean isFaultless() {
    return verdict() == Verdict.CORRECT;
  }

  public List<String> adviceAndRemarks() {
    return Stream.concat(remarks.stream().map(Remark::sentence), advice.stream()).toList();
  }

  public String summary() {
    if (!complaints.isEmpty()) {
      DoesNotCompile.Complaint first = complaints.get(0);
      if (first.kind() == DoesNotCompile.Complaint.Kind.NO_BEHAVIOUR) {
        return "It gives no behaviour.";
      }
      return first.line().isKnown() ? "It does not compile." : "It gives no pathfinder.";
    }
    if (failures.isEmpty() && maps == 1) {
      return "Correct on the only map.";
    }
    if (failures.isEmpty()) {
      return "Correct on all " + tried + " maps" + (tried < maps ? " that it finished." : ".");
    }
    return tried < maps
        ? "Wrong on "
            + Wording.count(failed, "map")
            + ". Testing stopped early, after "
            + tried
            + " of "
            + maps
            + "."
        : "Wrong on " + failed + " of the " + Wording.count(tried, "map") + " tried.";
  }
}
