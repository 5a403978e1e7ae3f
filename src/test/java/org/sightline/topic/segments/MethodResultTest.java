package org.sightline.topic.segments;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.Intersection;

class MethodResultTest {
  @ParameterizedTest
  @CsvSource({
    "CROSSING, true, true, true",
    "APART, false, false, false",
    "VERTICAL, true, false, true",
    "PARALLEL, false, false, false",
    "COLLINEAR, true, false, true",
    "END_TOUCHING, true, true, true",
    "NEAR_MISS, true, false, false",
    "PROBE_ON_TILE, true, true, true",
    "PROBE_SOUTH, true, false, true"
  })
  void eachPresetShowsWhatItsNameSays(
      LabPreset preset, boolean boxes, boolean slope, boolean orientation) {
    assertThat(
            Arrays.stream(Intersection.values())
                .map(method -> MethodResult.of(preset.lab(), method).hit()))
        .containsExactly(boxes, slope, orientation);
  }

  @ParameterizedTest
  @CsvSource({
    "vertical, SLOPE, AB is vertical",
    "collinear, SLOPE, overlap along one line",
    "near-miss, BOXES, miss by 3.5777 px"
  })
  void eachLessonPinsAFaultAndItsReason(String lesson, Intersection method, String reason) {
    assertThat(MethodResult.of(Bundled.lesson(lesson).lab(), method).fault())
        .get()
        .asString()
        .contains(reason);
  }

  @Test
  void theArithmeticIsWrittenOutAndCounted() {
    Lab lab = Bundled.lesson("orientation").lab();
    MethodResult result = MethodResult.of(lab, Intersection.ORIENTATION);
    assertThat(result.trace().step(0).narration())
        .isEqualTo(
            "C is to the left of AB: the cross product is 256 × (-128) − (-128) × 64 = -24576.");
    assertThat(result.operations()).isEqualTo(4 * 8 + 5);
    assertThat(MethodResult.of(lab, Intersection.BOXES).operations())
        .isGreaterThan(5 * result.operations());
  }

  @Test
  void snappingCatchesTheSpecialCases() {
    Lab lab = LabPreset.CROSSING.lab().withA(new Point(33.3, 160));
    assertThat(LabSnap.snapped(lab, 1, new Point(35, 20), 4, 8).x()).isEqualTo(33.3);
    assertThat(lab.second().sideOf(LabSnap.snapped(lab, 1, new Point(162, 102), 4, 8))).isZero();
    assertThat(lab.second().sideOf(LabSnap.snapped(lab, 1, new Point(169, 113), 4, 8))).isZero();
    assertThat(LabSnap.snapped(lab, 1, new Point(160, 302), 4, 8))
        .isEqualTo(lab.a().plus(128, 144));
  }
}
