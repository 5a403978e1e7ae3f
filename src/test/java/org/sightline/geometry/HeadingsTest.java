package org.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadingsTest {
  @ParameterizedTest
  @CsvSource({"0, 1, 0", "90, 0, 1", "180, -1, 0", "270, 0, -1", "-90, 0, -1", "450, 0, 1"})
  void compassHeadingsAreExact(double heading, double x, double y) {
    assertThat(Headings.unit(heading)).isEqualTo(new Point(x, y));
    assertThat(Headings.of(7 * x, 7 * y)).isEqualTo(Headings.normal(heading));
  }

  @ParameterizedTest
  @CsvSource({"350, 10, 20", "10, 350, -20", "0, 180, 180", "270, 90, 180", "45, 45, 0"})
  void turnsGoTheShorterWay(double from, double to, double turn) {
    assertThat(Headings.turn(from, to)).isEqualTo(turn);
  }

  @Test
  void aTinyNegativeHeadingDoesNotBecome360() {
    assertThat(Headings.normal(-1e-20)).isZero();
  }
}
