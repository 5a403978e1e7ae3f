package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Played;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Rules;
import org.sightline.world.decision.HasActions;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.setting.Described;
import org.sightline.world.setting.Key;

/**
 * src/test/resources/formats has a file of each format that was ever released, and none of them may
 * change.
 */
class ReleasedFormatsTest {
  private static final Path FROZEN = Path.of("src/test/resources/formats");
  private static final ObjectMapper JSON = new ObjectMapper();

  @ParameterizedTest
  @ValueSource(strings = {"format-1.json", "format-1-every-key.json", "format-2-every-key.json"})
  void itOpensWholeAndIsSavedInTodaysWords(String name) throws Exception {
    Scenario scenario = ScenarioFiles.read(FROZEN.resolve(name));
    String inTodaysWords =
        Files.readString(FROZEN.resolve(name))
            .replace("\"format\": 1", "\"format\": 2")
            .replace("\"rules\": \"classic\"", "\"rules\": \"original\"")
            .replace("\"dear-ground\"", "\"costly-ground\"");
    assertThat(JSON.readTree(ScenarioWriter.text(scenario)))
        .isEqualTo(JSON.readTree(inTodaysWords));
    assertThat(Played.of(scenario, 60).checkMotion().last().frame()).isEqualTo(60);
  }

  @Test
  void theFrozenFilesSetEveryKeyOfTheirFormat() throws Exception {
    assertThat(keysNotSetIn("format-2-every-key.json")).isEmpty();
    // These keys came with format 2.
    assertThat(keysNotSetIn("format-1-every-key.json"))
        .containsExactly(
            "Bookmark.panes",
            "Bookmark.tab",
            "Cooperate.algorithm",
            "Cooperate.bypass",
            "Cooperate.cardinal",
            "Cooperate.fallBack",
            "Cooperate.goal",
            "Cooperate.order",
            "Cooperate.target",
            "FollowPath.stopAtEnd",
            "GraphSearch.landmarks",
            "GraphSearch.landmarksAt",
            "GraphSearch.nearest",
            "GraphSearch.neighbours",
            "Pathfind.cluster",
            "Pathfind.landmarks",
            "Pathfind.landmarksAt",
            "Pathfind.nearest",
            "Recording.file",
            "Recording.lines",
            "Recording.picture",
            "Recording.radians",
            "Recording.tileSize",
            "Recording.yUp",
            "Scenario.picture",
            "Scenario.recording",
            "Tank.pane",
            "Underlay.left",
            "Underlay.top");
  }

  /** Returns those of the schema's keys that the file leaves at their defaults everywhere. */
  private static Set<String> keysNotSetIn(String name) throws Exception {
    Set<String> keys = new TreeSet<>();
    JsonNode schema = JSON.readTree(ScenarioSchema.text());
    schema.get("properties").fieldNames().forEachRemaining(key -> keys.add("Scenario." + key));
    schema
        .get("definitions")
        .forEachEntry(
            (type, definition) ->
                definition
                    .path("properties")
                    .forEachEntry(
                        (key, property) -> {
                          if (property.has("default")) {
                            keys.add(type + "." + key);
                          }
                        }));
    keys.remove("Scenario.format");
    strikeOut(ScenarioFiles.read(FROZEN.resolve(name)), keys);
    return keys;
  }

  private static void strikeOut(Object value, Set<String> keys) {
    if (value instanceof Iterable<?> list) {
      list.forEach(entry -> strikeOut(entry, keys));
    } else if (value instanceof HasActions part) {
      part.withActions(
          action -> {
            strikeOut(action, keys);
            return action;
          });
    } else if (value instanceof Described record) {
      for (Key key : record.recordType().keys()) {
        if (!Objects.equals(record.valueOf(key), record.recordType().defaults().valueOf(key))) {
          keys.remove(record.recordType().name() + "." + key.name());
        }
        strikeOut(record.valueOf(key), keys);
      }
    }
  }

  private static Scenario read(int format, String rules, String layer) throws BadInput {
    return ScenarioJson.read(
        "a.json",
        """
        {"format": %d, "tiles": [".."],
        "tanks": [{"id": "t", "at": [16, 16], "behaviour": {"type": "circumnavigate", "rules": "%s"}}],
        "bookmarks": [{"caption": "Look.", "hidden": ["%s"]}]}
        """
            .formatted(format, rules, layer));
  }

  @ParameterizedTest
  @CsvSource({
    "classic, dear-ground, ORIGINAL",
    "' Classic ', DEAR-GROUND, ORIGINAL",
    "improved, dear-ground, REPAIRED",
    "original, costly-ground, ORIGINAL",
    "repaired, costly-ground, REPAIRED"
  })
  void formatOneHasBothSpellingsInAnyLetterCase(String rules, String layer, Rules meant)
      throws BadInput {
    Scenario scenario = read(1, rules, layer);
    assertThat(((Circumnavigate) scenario.tanks().get(0).behaviour()).rules()).isEqualTo(meant);
    assertThat(scenario.bookmarks().get(0).hidden()).containsExactly(LayerId.COSTLY_GROUND);
  }

  @Test
  void formatTwoHasOnlyTodaysWords() {
    assertThatThrownBy(() -> read(2, "classic", "open"))
        .hasMessageContainingAll("line 2", "cannot be \"classic\"; use repaired or original");
  }

  @Test
  void aFaultInFormatOneIsPlacedInTheFileAsItWasWritten() {
    assertThatThrownBy(() -> read(1, "classic", "opne"))
        .hasMessageContainingAll("line 3, column 47", "did you mean \"open\"?");
  }
}
