package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.NamedValues;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** Keeps docs/files.md true. Run with -Dsightline.updateDocs=true to rewrite its tables of keys. */
class FilesDocTest {
  private static final Path DOC = Path.of("docs/files.md");
  private static final String START =
      "<!-- Generated from the settings records by FilesDocTest. -->\n";
  private static final String END = "<!-- End of the generated part. -->";

  @Test
  void theTablesOfKeysAreCurrent() throws IOException {
    String doc = Files.readString(DOC);
    String current =
        doc.substring(0, doc.indexOf(START)) + START + tables() + doc.substring(doc.indexOf(END));
    if (Boolean.getBoolean("sightline.updateDocs")) {
      Files.writeString(DOC, current);
    }
    assertThat(Files.readString(DOC))
        .withFailMessage(
            "%s is stale: ./mvnw test -Dtest=FilesDocTest -Dsightline.updateDocs=true", DOC)
        .isEqualTo(current);
  }

  @Test
  void theExampleCanBeRead() throws Exception {
    Matcher example = Pattern.compile("(?s)```jsonc\n(.*?)```").matcher(Files.readString(DOC));
    assertThat(example.find()).isTrue();
    assertThat(Texts.read("example.json", example.group(1)).agents()).hasSize(2);
  }

  private static String tables() {
    Set<RecordType<?>> records = new LinkedHashSet<>();
    collect(Scenario.SETTINGS, records);
    Stream.of(BehaviourType.values()).forEach(type -> collect(type.settings(), records));
    StringBuilder text = new StringBuilder();
    for (RecordType<?> record : records) {
      if (!(record.defaults() instanceof Behaviour)) {
        text.append("\n### " + title(record) + "\n" + table(record));
      }
    }
    for (BehaviourType type : BehaviourType.values()) {
      text.append("\n### Behaviour `" + Settings.spelling(type) + "`\n\n" + type.help() + "\n");
      text.append(table(type.settings()));
    }
    return text + "\n";
  }

  private static void collect(ValueType type, Set<RecordType<?>> records) {
    if (type instanceof RecordType<?> record && records.add(record)) {
      record.keys().forEach(key -> collect(entryType(key), records));
    }
  }

  private static ValueType entryType(Key key) {
    return key.type() instanceof ValueType.ListOf list ? list.entry() : key.type();
  }

  private static String title(RecordType<?> record) {
    String name = record.name();
    return name.charAt(0) + name.substring(1).replaceAll("[A-Z]", " $0").toLowerCase(Locale.ROOT);
  }

  private static String table(RecordType<?> record) {
    return record.keys().isEmpty()
        ? ""
        : "\n| Key | Default | Unit | Values | Meaning |\n| --- | --- | --- | --- | --- |\n"
            + record.keys().stream().map(key -> row(record, key)).collect(Collectors.joining());
  }

  private static String row(RecordType<?> record, Key key) {

    Object usual = record.defaults().valueOf(key);
    String shown = usual == null ? key.absent() : code(JsonText.inline(ScenarioWriter.json(usual)));
    return "| %s | %s | %s | %s | %s |\n"
        .formatted(
            code(key.name()),
            key.required() ? "required" : shown,
            key.unit(),
            (key.type() instanceof ValueType.ListOf ? "list of " : "")
                + values(entryType(key), key),
            key.help().replace("|", "\\|"));
  }

  private static String values(ValueType type, Key key) {
    if (type instanceof ValueType.Named named) {
      return choices(NamedValues.spellings(named.choices()).stream());
    } else if (type instanceof ValueType.AnyBehaviour any) {
      return any.role() == Behaviour.class
          ? "any behaviour"
          : "behaviour " + choices(NamedValues.spellings(any.choices()).stream());
    } else if (!key.oneOf().isEmpty()) {
      return choices(key.oneOf().stream().map(String::valueOf));
    } else if (type instanceof ValueType.Basic basic) {
      return switch (basic) {
        case NUMBER -> key.range();
        case WHOLE_NUMBER -> key.range() + ", whole";
        case FLAG -> "`true` or `false`";
        case TEXT -> key.isReference() ? "id of a " + link(key.refersTo()) : "text";
        case POINT, CELL -> "`[x, y]`";
        case ESTIMATE ->
            "`octile`, `manhattan`, `euclidean`, `chebyshev`, `zero` or a"
                + " [formula](algorithms.md#formulas)";
        case TILES -> "list of [rows](#tiles)";
        case LEG -> "[leg](#leg)";
        case LINES -> "list of [lines](recordings.md#the-file)";
        case STATE -> "[state](decisions.md#state-machines)";
        case NODE -> "[node](decisions.md#behaviour-trees)";
      };
    }
    return type instanceof ValueType.ListOf list
        ? "lists of " + values(list.entry(), key)
        : link((RecordType<?>) type);
  }

  private static String link(RecordType<?> type) {
    String name = title(type).toLowerCase(Locale.ROOT);
    return "[" + name + "](#" + name.replace(' ', '-') + ")";
  }

  private static String choices(Stream<String> choices) {
    return Wording.oneOf(choices.map(FilesDocTest::code).toList());
  }

  private static String code(String text) {
    return "`" + text + "`";
  }
}
