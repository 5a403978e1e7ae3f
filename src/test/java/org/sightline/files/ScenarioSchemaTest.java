package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;

/** Another library's validator must agree with the reader. */
class ScenarioSchemaTest {
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(ScenarioSchema.text(), InputFormat.JSON);

  @Test
  void thePublishedCopyIsCurrent() throws IOException {
    Path published = Path.of("docs/scenario.schema.json");
    if (Boolean.getBoolean("sightline.updateDocs")) {
      Files.writeString(published, ScenarioSchema.text());
    }
    assertThat(published).hasContent(ScenarioSchema.text());
  }

  @Test
  void everyLessonFitsIt() throws BadInput {
    for (Lesson lesson : Lessons.bundled()) {
      assertThat(SCHEMA.validate(ScenarioWriter.text(lesson.read()), InputFormat.JSON))
          .as(lesson.file())
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'titel': ''",
        "'tileSize': 0",
        "'seed': 1.5",
        "'tanks': [{'id': 't'}]",
        "'tanks': [{'id': 't', 'at': [16, 16], 'behaviour': {'type': 'pathfind', 'moves': 6}}]",
        "'tanks': [{'id': 't', 'at': [16, 16], 'behaviour': {'type': 'guard', 'idle': {'type':"
            + " 'bug2'}}}]",
        "'players': [{'id': 'p', 'at': [16, 16], 'route': [{'wait': 1, 'to': [1, 1]}]}]",
        "'bookmarks': [{'frame': 1}]",
        "'bookmarks': [{'caption': 'a', 'step': 0}]",
        "'bookmarks': [{'caption': 'a', 'hidden': ['fog']}]"
      })
  void bothRefuse(String keys) {
    String text = file(keys);
    assertThat(SCHEMA.validate(text, InputFormat.JSON)).isNotEmpty();
    assertThatThrownBy(() -> Texts.read("a.json", text)).isInstanceOf(BadInput.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'view': [[0, 0]]                                             | two opposite corners
          'question': {'text': 'a'}                                    | needs "choices" or "cells"
          'question': {'text': 'a', 'choices': ['b']}                  | from 2 to 6 "choices", not 1
          'question': {'text': 'a', 'choices': ['b', 'c'], 'answer': 3} | only 2 choices
          'question': {'cells': [[0, 0]]}                              | "text" is empty
          """)
  void theReaderAlsoChecksWhatASchemaCannot(String keys, String message) {
    assertThatThrownBy(
            () -> Texts.read("a.json", file("'bookmarks': [{'caption': 'a', " + keys + "}]")))
        .hasMessageContaining("a.json, line 1")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'type': 'pathfind', 'algorithm': 'BFS'",
        "'type': ' PathFind', 'heuristic': 'Automatic', 'smooth': 'TRUE'"
      })
  void bothTakeAnyLetterCase(String behaviour) throws Exception {
    String text = file("'tanks': [{'id': 't', 'at': [16, 16], 'behaviour': {" + behaviour + "}}]");
    assertThat(SCHEMA.validate(text, InputFormat.JSON)).isEmpty();
    assertThat(Texts.read("a.json", text).tanks()).hasSize(1);
  }

  @Test
  void savingKeepsTheLinkToTheSchema() throws Exception {
    assertThat(ScenarioWriter.text(Texts.read("a.json", file("'$schema': 'scenario.schema.json'"))))
        .contains("\"$schema\": \"scenario.schema.json\"");
  }

  private static String file(String keys) {
    return ("{'format': 2, 'tiles': ['..'], " + keys + "}").replace('\'', '"');
  }
}
