package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.format.BadInput;

class ProblemSetTest {
  @TempDir Path folder;

  private ProblemSet read(String text) throws IOException, BadInput {
    return ProblemSet.read(Files.writeString(folder.resolve("a.scen"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "version 1\n0\tmaps/my room.map\t9\t8\t1\t2\t3\t4\t2.83\n",
        "\uFEFFVersion 1.0 \r\n0 maps\\my room.map  9 8 1 2 3 4 2.83 \r\n\r\n"
      })
  void readsASetHoweverItWasSaved(String text) throws Exception {
    assertThat(read(text).entries())
        .containsExactly(
            new ProblemSet.Entry(
                2,
                "maps/my room.map",
                9,
                8,
                new Segment(new Point(1, 2), new Point(3, 4)),
                new BigDecimal("2.83")));
  }

  @ParameterizedTest
  @CsvSource({
    "2.83, 2.828427, true",
    "2.82, 2.828427, false",
    "2.82843, 2.828427, true",
    "2.82943, 2.828427, false",
    "1539.80230712, 1539.8023074, true",
    "1539.80230712, 1539.8033, false",
    "3, 3.414214, false",
    "3.4, 3.414214, false",
    "12345.7, 12345.66, true",
    "0, 0, false",
    "0, Infinity, true"
  })
  void allowsForThePublishedRoundingAndNoMore(String length, double cost, boolean matches)
      throws Exception {
    assertThat(read("version 1\n0 a.map 9 9 0 0 1 1 " + length).entries().get(0).matches(cost))
        .isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          version 2 | ''                       | line 1: a problem set begins with "version 1", not "version 2"
          version 1 | ''                       | line 1: the problem set is empty
          version 1 | 0,a.map,9,9,0,0,1,1,2    | line 2: this line has 1 field, but a problem has 9
          version 1 | 0 a.map 9 9 0 x 1 1 2    | line 2: the start y is "x", but must be a whole number
          version 1 | 0 a.map 9 9 0 0 1 1 1,41 | line 2: the length is "1,41", but must be a number
          """)
  void namesThePlaceAndTheCause(String first, String second, String message) {
    assertThatThrownBy(() -> read(first + "\n" + second))
        .hasMessageContaining("a.scen, " + message);
  }
}
