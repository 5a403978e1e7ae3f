package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioMessagesTest {
  /** Puts the text on line 2 of an otherwise sound file. */
  private static String withLine(String line) {
    return "{ \"format\": 1, \"tiles\": [\"..#\"],\n" + line + "\n}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "titel": "a"                     | 1  | unknown key "titel"; did you mean "title"?
          "Seed": 2                        | 1  | unknown key "Seed"; did you mean "seed"?
          "seed": 1, "a/b~": 2             | 12 | unknown key "a/b~"; use title, notes,
          "seed": 1.5                      | 1  | "seed" is 1.5, but must be a whole number
          "seed": "1"                      | 1  | "seed" is "1", but must be a number without quotes
          "seed": 3000000000               | 1  | "seed" is 3000000000, but must be from -2147483648 to
          "seed": 1e999                    | 1  | "seed" is too large a number
          "title": null                    | 1  | "title" is null, but must be text in double quotes
          "tileSize": 0                    | 1  | "tileSize" is 0, but must be from 1 to 1024
          "tanks": {}                      | 1  | "tanks" is an object, but must be a list
          "tanks": [{ "id": "t" }]         | 11 | entry 1 of "tanks" needs the key "at"
          "tanks": [{"id":"t","at":[1]}]   | 21 | "at" is a list of 1 value, but must be two numbers
          "tanks": [{"id":"t","at":[80,16]}] | 21 | tank "t" at (80, 16) overlaps the wall at cell (2, 0)
          "tanks": [{"id":"t","at":[16,16]},{"id":"t","at":[16,16]}] | 36 | the id "t" is used twice
          "tanks": [{"id":"t","at":[16,16],"behaviour":"stand"}] | 34 | "behaviour" is "stand", but must be an object in braces, as in
          "tanks": [{"id":"t","at":[16,16],"behaviour":{}}] | 34 | "behaviour" needs the key "type"
          "tanks": [{"id":"t","at":[16,16],"behaviour":{"type":"pathfnd"}}] | 47 | "type" cannot be "pathfnd"; did you mean "pathfind"?
          "tanks": [{"id":"t","at":[16,16],"behaviour":{"type":"pathfind","target":"x"}}] | 65 | "target" is "x", but no player has that id
          "players": [{"id":"p","at":[16,16],"route":[{}]}] | 45 | entry 1 of "route" needs exactly one of "to" and "wait"
          "seed": 1, "seed": 2             | 18 | the key "seed" is given twice
          "seed": 1 "title": ""            | 11 | a comma or a closing bracket is missing
          "seed" 1                         | 8  | a colon is missing
          seed: 1                          | 1  | unexpected "s": a key in double quotes
          'seed': 1                        | 1  | keys and text need straight double quotes
          "title": “a”                     | 10 | keys and text need straight double quotes
          "title": maze                    | 10 | unexpected "maze": write a number, true, false, or text in double quotes
          "seed": NaN                      | 9  | unexpected "NaN"
          "seed": ,                        | 9  | unexpected ",": a value should be here
          "seed": 01                       | 10 | this number is malformed
          "tileSize": 32px                 | 15 | this number is malformed
          "seed": 1 # lucky                | 11 | unexpected "#": a comment begins with //
          "seed": 1 /* "a", */ "title": "" | 22 | a comma or a closing bracket is missing
          "title": "a\\"," "notes": ""      | 17 | a comma or a closing bracket is missing
          "seed": 1,, "title": ""          | 11 | unexpected ",": a key in double quotes
          "title": Duplicate               | 10 | unexpected "Duplicate": write a number
          "title": "a                      | 12 | a closing quote is missing
          "title": "C:\\maps"              | 14 | a backslash in text must be written twice
          "tanks": [}                      | 11 | unexpected "}": the [ on line 2 is not closed
          `# week 3`                       | 1  | unexpected "#": a comment begins with //
          } {                              | 3  | there is more text after the closing bracket
          }}                               | 2  | there is more text after the closing bracket
          """)
  void namesTheFileThePlaceAndTheCause(String line, int column, String cause) {
    assertThat(Texts.refusal("a.json", withLine(line)))
        .startsWith("a.json, line 2, column " + column + ": " + cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ` `                                   | a.json: the file is empty
          // soon                               | a.json: the file is empty but for comments
          []                                    | column 1: the file is a list of 0 values, but must be an object
          type octile                           | column 1: unexpected "type": the file should begin with {
          {"tiles":["."]}                       | column 1: the key "format" is missing
          {"format":1}                          | column 1: the file needs the key "tiles"
          {"portals":[],"format":3}             | column 15: "format" is 3, which needs a newer Sightline
          {"format":1,"tiles":[]}               | column 13: "tiles" is empty
          {"format":1,"tiles":[""]}             | column 23: row 1 is empty
          {"format":1,"tiles":["..","."]}       | column 28: row 2 has 1 tile, but row 1 has 2
          {"format":1,"tiles":["..",".?"]}      | column 29: row 2 has "?", which is not a tile
          {"format":1,"tiles":[                 | column 22: the file ends too soon: the [ on line 1 is not closed
          {"format":1,"tiles":["..              | column 25: the file ends inside text
          {"format":1,"tiles":["."]} /* a       | the file ends inside a comment
          """)
  void explainsAFileThatIsWrongAsAWhole(String text, String message) {
    assertThat(Texts.refusal("a.json", text)).startsWith("a.json").contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void countsLinesWithAnyEndingInALongFile(String ending) {
    String text = withLine("// padding\n".repeat(10_000) + "  \"sed\": 1").replace("\n", ending);
    assertThat(Texts.refusal("a.json", text)).startsWith("a.json, line 10002, column 3: unknown");
  }

  @Test
  void quotesEachLimit() {
    String map = "{\"format\":1,\"tiles\":[%s]}";
    assertThat(Texts.refusal("a.json", map.formatted('"' + ".".repeat(4097) + '"')))
        .endsWith("row 1 has 4097 tiles, and the limit is 4096");
    assertThat(Texts.refusal("a.json", map.formatted("\".\",".repeat(4097))))
        .endsWith("there are 4097 rows, and the limit is 4096");
    assertThat(Texts.refusal("a.json", map.formatted("[".repeat(100_000))))
        .endsWith("brackets nest too deeply: the limit is 160");
    assertThat(Texts.refusal("a.json", map.formatted("0,".repeat(24_000_000))))
        .endsWith("the limit is 24000000");
    String tanks = "\"tanks\":[" + "{\"id\":\"t\",\"at\":[16,16]},".repeat(2001) + "]";
    assertThat(Texts.refusal("a.json", withLine(tanks)))
        .isEqualTo(
            "a.json, line 2, column 1: there are 2001 tanks and players, and the limit is 2000");
    String shapes = "\"shapes\":[{\"id\":\"s\",\"points\":[" + "[0,0],".repeat(100_001) + "]}]";
    assertThat(Texts.refusal("a.json", withLine(shapes)))
        .endsWith("there are 100001 shape points, and the limit is 100000");
  }

  @Test
  void explainsAFileThatCannotBeRead(@TempDir Path folder) throws IOException {
    Path huge = folder.resolve("huge.json");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(192 * 1024 * 1024 + 1);
    }
    assertThatThrownBy(() -> ScenarioFiles.read(huge))
        .hasMessage(huge + ": the file is too large: the limit is 192 MiB");
    assertThatThrownBy(() -> ScenarioFiles.read(folder.resolve("gone.json")))
        .hasMessageEndingWith("gone.json: cannot be read: there is no such file or folder");
    Path inner = Files.createDirectory(folder.resolve("inner.json"));
    assertThatThrownBy(() -> ScenarioFiles.read(inner))
        .hasMessage(inner + ": this is a folder, not a file");
    assertThat(Texts.refusal("a.docx", "{}")).startsWith("a.docx: ").contains("must end in .json");
  }
}
