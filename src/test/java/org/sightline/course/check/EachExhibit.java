package org.sightline.course.check;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a test with each exhibit's stem, cause and flaw, which are the same in Java and Python. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@CsvSource({
  "backwards, REVERSED, INVALID_PATH",
  "one-short, MISSING_END, INVALID_PATH",
  "straight-through, TERRAIN_IGNORED, NOT_SHORTEST",
  "tight-corner, CORNERS_CUT, INVALID_PATH",
  "in-a-hurry, H_ALONE, NOT_SHORTEST",
  "city-blocks, OVERESTIMATE, NOT_SHORTEST",
  "too-soon, GOAL_ON_INSERTION, NOT_SHORTEST",
  "first-come, NEVER_UPDATED, NOT_SHORTEST",
  "out-of-order, STALE_HEAP, NOT_SHORTEST",
  "round-and-round, NO_CLOSED_SET, NEVER_ENDS",
  "only-once, STATE_KEPT, MISSES_PATH"
})
@interface EachExhibit {}
