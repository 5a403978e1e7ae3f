package org.sightline.topic.segments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.answer;
import static org.sightline.course.lesson.Claims.said;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.ByName;
import org.sightline.Oracles;
import org.sightline.geometry.Point;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.Intersection;

/** The captions, questions and things to try of the lab lessons; see also TrialTest. */
class SegmentClaimsTest {
  private static Lab moved(String stem, String end, double x, double y) {
    return ByName.with(lesson(stem).lab(), end, new Point(x, y));
  }

  private static boolean meet(Lab lab) {
    return Oracles.line(lab.a(), lab.b()).intersects(Oracles.line(lab.c(), lab.d()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "orientation | 1 | C is to the left of AB",
        "orientation | 2 | D is to the right of AB",
        "orientation | 3 | B is to the left of CD",
        "orientation | 4 | a hit",
        "near-miss | 1 | 32 boxes",
        "near-miss | 2 | Box 16",
        "near-miss | 3 | box 17",
        "vertical | 1 | = ∞",
        "vertical | 2 | x = 160",
        "vertical | 3 | y is NaN",
        "vertical | 4 | no hit",
        "collinear | 1 | = -0.5",
        "collinear | 2 | m₂",
        "collinear | 3 | taken for parallel: no hit"
      })
  void aBookmarkStandsOnTheStepThatItsCaptionDescribes(String stem, int bookmark, String words) {
    assertThat(said(stem, bookmark)).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "orientation, true, true, true",
    "near-miss, false, true, false",
    "vertical, true, true, false",
    "collinear, true, true, false"
  })
  void theVerdictsAreAsTheNotesSay(String stem, boolean truth, boolean boxes, boolean slope) {
    Lab lab = lesson(stem).lab();
    assertThat(meet(lab)).isEqualTo(truth);
    assertThat(
            Stream.of(Intersection.ORIENTATION, Intersection.BOXES, Intersection.SLOPE)
                .map(method -> MethodResult.of(lab, method).hit()))
        .containsExactly(truth, boxes, slope);
  }

  @Test
  void oppositeSidesOfOneSegmentAreNotEnoughAndRestingOnItIsAHit() {
    // B is drawn back along the same line, so C and D keep their sides.
    assertThat(meet(moved("orientation", "b", 96, 128))).isFalse();
    assertThat(answer("orientation")).isEqualTo("No");
    assertThat(MethodResult.of(moved("orientation", "d", 160, 96), Intersection.ORIENTATION).hit())
        .isTrue();
  }

  @Test
  void boxesLoseNoHitsAndSmallerOnesInventFewer() {
    Random random = new Random(1);
    assertThat(
            Stream.generate(
                    () ->
                        moved(
                            "near-miss", "d", 320 * random.nextDouble(), 192 * random.nextDouble()))
                .limit(200)
                .filter(SegmentClaimsTest::meet))
        .isNotEmpty()
        .allMatch(lab -> MethodResult.of(lab, Intersection.BOXES).hit());
    assertThat(answer("near-miss")).isEqualTo("A hit where there is none");
    assertThat(MethodResult.of(moved("near-miss", "b", 176, 88), Intersection.BOXES).hit())
        .isFalse();
  }

  @Test
  void slopeFailsOnlyWhenTheFirstSegmentIsTheVerticalOne() {
    Lab lab = lesson("vertical").lab();
    Lab swapped = lab.withA(lab.c()).withB(lab.d()).withC(lab.a()).withD(lab.b());
    assertThat(List.of(moved("vertical", "b", 168, 176), swapped))
        .allMatch(each -> MethodResult.of(each, Intersection.SLOPE).hit());
    assertThat(answer("vertical")).startsWith("NaN");
  }

  @Test
  void equalSlopesMayBeAnOverlapOrAMiss() {
    MethodResult parallel = MethodResult.of(LabPreset.PARALLEL.lab(), Intersection.SLOPE);
    assertThat(meet(parallel.lab())).isFalse();
    assertThat(parallel.trace().step(2).narration()).endsWith("taken for parallel: no hit.");
    assertThat(answer("collinear")).contains("parallel, or on one line");
  }
}
