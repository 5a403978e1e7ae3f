package org.sightline.page;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.AssignmentJson;
import org.sightline.files.JsonFile;
import org.sightline.files.ScenarioJson;
import org.sightline.files.TextFile;
import org.sightline.page.dom.Browser;
import org.sightline.scene.Theme;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.BrowserLimits;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.NamedValues;
import org.sightline.world.format.recording.LogReader;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.LogText;
import org.sightline.world.recording.Recording;

/**
 * What an export wrote into the page.
 *
 * @param name the name of the scenario's file
 * @param theme the page's theme, or null to follow the system
 * @param gallery the address of the site's first page. Like {@code previous}, {@code next} and
 *     {@code python}, it is empty if there is none
 * @param pictures the notes' pictures, as data, by their addresses
 * @param exhibit the Python of a lesson in the bug museum, or nothing
 */
record PageData(
    String name,
    String text,
    SessionState start,
    @Nullable Theme theme,
    String gallery,
    String previous,
    String next,
    String python,
    Map<String, String> pictures,
    String exhibit,
    @Nullable Assignment assignment) {
  static PageData read(String data) throws BadInput {
    JsonValue json = parsed("The page", data);
    Map<String, String> pictures = new HashMap<>();
    json.get("pictures")
        .keys()
        .forEach(address -> pictures.put(address, json.get("pictures").get(address).asText()));
    return new PageData(
        json.get("name").asText(),
        json.get("scenario").asText(),
        StateJson.read(json.get("start")),
        NamedValues.find(json.get("theme").asText(), List.of(Theme.values())).orElse(null),
        json.get("gallery").asText(),
        json.get("previous").asText(),
        json.get("next").asText(),
        json.get("python").asText(),
        pictures,
        json.get("exhibit").asText(),
        json.has("assignment")
            ? AssignmentJson.read(
                parsed("The assignment", json.get("assignment").text()),
                file -> ScenarioJson.read(file, json.get("files").get(file).text()))
            : null);
  }

  /** Returns the key of this lesson's work in the browser. Its last line is the lesson's name. */
  String lessonKey() {
    return plainAddress() + "\n" + name.replaceFirst("\\.json$", "");
  }

  /** A host may serve one page with and without its extension, and a link may add a query. */
  static String plainAddress() {
    return Browser.address().replaceFirst("(\\.html)?(\\?.*)?$", "");
  }

  static JsonValue parsed(String name, String text) throws BadInput {
    return new JsonFile(new TextFile(name, text)).parse();
  }

  /** Reads a scenario, unless it is too large for a page. */
  static Scenario scenario(String name, String text) throws BadInput {
    if (text.length()
        > (text.contains("\"recording\"")
            ? BrowserLimits.BYTES_WITH_RECORDING
            : BrowserLimits.FILE_BYTES)) {
      throw new BadInput(name, BrowserLimits.tooManyBytes());
    }
    return fitting(name, ScenarioJson.read(name, text));
  }

  /** Reads a recording, unless it is too large for a page. */
  static Scenario recording(String name, String text) throws BadInput {
    if (text.length() > LogText.LONGEST) {
      throw new BadInput(name, BrowserLimits.tooLongARecording());
    }
    GameLog log = LogReader.read(name, text);
    LogReader.requireAgents(name, log);
    return fitting(name, Recording.DEFAULTS.withFile(name).withLines(log).scenario());
  }

  private static Scenario fitting(String name, Scenario scenario) throws BadInput {
    Optional<String> objection = BrowserLimits.objectionTo(scenario);
    if (objection.isPresent()) {
      throw new BadInput(name, objection.get());
    }
    return scenario;
  }
}
