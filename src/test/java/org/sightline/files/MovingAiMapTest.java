package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.format.BadInput;

class MovingAiMapTest {
  private static final String MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";

  static Stream<String> spellings() {
    return Stream.of(
        MAP,
        MAP.strip(),
        "\uFEFF" + MAP.replace("\n", " \r\n"),
        MAP.replace("\n", "\r"),
        MAP.replace("\n", "\n\n").replace(' ', '\t'),
        MAP.toUpperCase(Locale.ROOT),
        MAP.toLowerCase(Locale.ROOT),
        MAP.replace("height 2\nwidth 4", "width 4\nheight 2"));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void readsAMapHoweverItWasSaved(String text) throws BadInput {
    assertThat(Texts.read("a.MAP", text)).isEqualTo(Scenario.of(Tiles.of(List.of("....", "####"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          octile   | hex               | line 1: the type is "hex", but must be octile
          height 2 | height 2000000000 | line 2: the height is "2000000000", but must be a whole number from 1 to 4096
          height 2 | hieght 2          | line 2: "hieght" cannot begin a line of a Moving AI map's header; did you mean "height"?
          height 2 | ''                | line 4: the header gives no height
          height 2 | width 2           | line 3: the width is given twice
          height 2 | height 3          | line 6: the map ends after 2 rows, but its height is 3
          height 2 | height 1          | line 6: there are more rows than the height of 1
          width 4  | width 5           | line 5: row 1 has 4 tiles, but the width is 5
          @OTW     | @OT               | line 6, column 1: row 2 has 3 tiles, but row 1 has 4
          @OTW     | @O?W              | line 6, column 3: row 2 has "?", which is not a tile
          """)
  void namesThePlaceAndTheCause(String good, String bad, String message) {
    assertThat(Texts.refusal("a.map", MAP.replace(good, bad))).startsWith("a.map, " + message);
  }

  @Test
  void anImportedMapIsNotSavedInPlace() {
    assertThat(ScenarioFiles.isScenario(Path.of("a.map"))).isFalse();
    assertThat(ScenarioFiles.isScenario(Path.of("a.JSON"))).isTrue();
  }
}
