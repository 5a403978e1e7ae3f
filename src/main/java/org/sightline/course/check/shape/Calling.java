package org.sightline.course.check.shape;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.course.check.Program;
import org.sightline.course.check.Request;
import org.sightline.course.check.TestCase;
import org.sightline.world.behaviour.CodeUse;

/** How a pathfinder is given a map, and how its answer is read. */
public interface Calling {
  /** The name of what is called. */
  String function();

  /** Says how it is called, or is empty if that needs no saying. */
  String sentence();

  /** Whether Sightline gives the pathfinder its moves, instead of a map to work them out from. */
  boolean givesMoves();

  /** Returns a test case as far as this pathfinder can be asked it. */
  default TestCase posed(TestCase testCase) {
    return testCase;
  }

  default Transcript run(Program program, Trip trip, Request.Manner manner, @Nullable Tap tap) {
    return program.runToTheEnd(Request.of(trip, manner, null, tap));
  }

  /** Returns the transcript with the path that the pathfinder meant, from the start to the goal. */
  default Transcript read(Transcript raw, Trip trip) {
    return raw;
  }

  /** A pathfinder that is written for Sightline's grid. */
  record OnGrid(String function) implements Calling {
    @Override
    public String sentence() {
      return "";
    }

    @Override
    public boolean givesMoves() {
      return true;
    }
  }

  /** A program in any language, which reads a map and prints a path. */
  record Command(String function) implements Calling {
    @Override
    public String sentence() {
      return "";
    }

    @Override
    public boolean givesMoves() {
      return false;
    }

    @Override
    public TestCase posed(TestCase testCase) {
      return testCase.withUse(CodeUse.NEW_OBJECT);
    }
  }
}
