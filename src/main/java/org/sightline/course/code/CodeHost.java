package org.sightline.course.code;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.world.Scenario;

/**
 * What a front end supplies for one piece of a student's code: the code's text, and a place to run
 * it. The window runs a file in a child process, and the page runs its editor's text in Pyodide.
 *
 * <p>Every callback comes on the user's thread. If the work fails or is cancelled, the host tells
 * the user and does not call back.
 */
public interface CodeHost {
  /** Where the code's text comes from. */
  enum Origin {
    /** A file that the student picked. Only a file stays loaded when another scenario is opened. */
    FILE,
    /** The faulty pathfinder of a lesson in the bug museum. */
    EXHIBIT,
    EDITOR
  }

  /** Tests a pathfinder on the usual maps, or a behaviour on the challenge's maps. */
  interface Tester {
    void test(Challenge challenge, Consumer<BugReport> done);
  }

  /**
   * One version of the code, after compiling.
   *
   * @param complaints why the code does not compile; empty if it does
   * @param fit how a pathfinder is called and judged; null for a behaviour, and for code that does
   *     not compile
   * @param program what the debugger runs
   * @param close stops the program for good
   */
  record Build(
      Source source,
      List<DoesNotCompile.Complaint> complaints,
      @Nullable Fit fit,
      StudentProgram program,
      Tester tester,
      Runnable close) {
    public static Build refused(Source source, List<DoesNotCompile.Complaint> complaints) {
      return new Build(
          source, complaints, null, StudentProgram.NONE, (challenge, done) -> {}, () -> {});
    }
  }

  Origin origin();

  /** Compiles the text as it now is. */
  void compile(Prober.Wishes wishes, Consumer<Build> done);

  /**
   * Whether the open map belongs with the code, as a lesson's does with its exhibit, so that no
   * other map is opened unasked.
   */
  default boolean keepsMap() {
    return origin() == Origin.EXHIBIT;
  }

  /**
   * Whether the student may pick the function and the rules. A task or an exhibit settles those
   * itself.
   */
  default boolean letsRulesBeChosen() {
    return !keepsMap();
  }

  /** Opens another map, such as the script's own, in place of the open scenario. */
  void show(Scenario other, Runnable opened);

  /** Whether the student has changed the text since this version, and has yet to run it. */
  default boolean hasChangedSince(Source version) {
    return false;
  }

  /** Puts an adapter where the student can fill it in, and changes none of their own lines. */
  default void writeAdapter(String text) {}

  /** Opens a map on which the code fails, in place of the open scenario. */
  default void open(BugReport.FailingMap map, Runnable opened) {
    show(map.scenario(), opened);
  }
}
