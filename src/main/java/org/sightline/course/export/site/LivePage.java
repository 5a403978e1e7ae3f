package org.sightline.course.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.Exports;
import org.sightline.course.export.Pages;
import org.sightline.course.lesson.Museum;
import org.sightline.files.PictureFiles;
import org.sightline.scene.Theme;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.session.markdown.MarkdownParser;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BrowserLimits;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.setting.Settings;

/**
 * A scenario as a page that runs it in a browser.
 *
 * @param name what the page calls the scenario's file, without the extension
 * @param folder where the pictures of its notes are, if anywhere
 * @param theme null to follow the reader's system
 */
public record LivePage(
    Scenario scenario,
    String name,
    @Nullable Path folder,
    SessionState start,
    @Nullable Theme theme) {
  static final String SCRIPT = "sightline.js";

  /** Makes the page as one file that needs no other. */
  public Exports.Made alone() throws ExportRefused {
    return new Exports.Made(
        filled(Map.of(), script(), inScript(ManualPage.withoutPictures())),
        "a live page"
            + objection()
                .map(why -> ", but it can only offer the scenario as a download: " + why)
                .or(() -> missingPictures().map(which -> ", but " + which))
                .orElse(""));
  }

  /**
   * Makes a page that needs {@link #SCRIPT} beside it. The page's data also holds {@code more},
   * such as the addresses of the neighbouring lessons.
   */
  byte[] inSite(Map<String, ?> more) {
    return filled(more, "", "");
  }

  /** Says which pictures of the notes the page will lack, if any. */
  Optional<String> missingPictures() {
    List<String> missing =
        namedPictures().entrySet().stream()
            .filter(picture -> picture.getValue().isEmpty())
            .map(picture -> Wording.quoted(picture.getKey()))
            .toList();
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "its notes lack what is no picture in the lesson's folder: "
                + String.join(", ", missing));
  }

  /** Says why a browser will not open the scenario, or returns empty if it will. */
  Optional<String> objection() {
    return BrowserLimits.objectionTo(scenario)
        .or(
            () ->
                Optional.of(BrowserLimits.tooManyBytes())
                    .filter(
                        any ->
                            ScenarioWriter.text(scenario).length()
                                > BrowserLimits.bytesFor(scenario)));
  }

  /** Returns the page's script, as the build compiled it. */
  static String script() throws ExportRefused {
    try {
      return IOUtils.resourceToString("/org/sightline/course/export/" + SCRIPT, UTF_8);
    } catch (IOException notCompiled) {
      throw new ExportRefused("this build has no page in it; make the jar with ./mvnw package");
    }
  }

  private byte[] filled(Map<String, ?> more, String script, String manual) {
    String colours = theme == null ? "" : Settings.spelling(theme);
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("name", name + ".json");
    data.put("scenario", ScenarioWriter.text(scenario));
    data.put("start", StateJson.tree(start));
    data.put("theme", colours);

    data.put("pictures", pictures());
    Museum.pythonExhibitOf(scenario).ifPresent(exhibit -> data.put("exhibit", exhibit));
    // The entries are sorted, so that the same input gives the same page.
    data.putAll(new TreeMap<>(more));
    return Pages.fill(
        "page.html",
        Map.of(
            "title",
            scenario.title().isBlank() ? name : scenario.title(),
            "theme",
            colours,
            "data",
            inScript(data),
            "manual",
            manual,
            "manualAddress",
            manual.isEmpty() ? ManualPage.NAME + ".html" : "",
            "script",
            script));
  }

  /** Returns JSON that holds no {@code <}, so that nothing in it can end its script element. */
  private static String inScript(Object value) {
    return JsonText.inline(value).replace("<", "\\u003c");
  }

  /** Returns the picture files that the notes name, each with its data if it can be read. */
  private Map<String, Optional<String>> namedPictures() {
    Map<String, Optional<String>> named = new LinkedHashMap<>();
    MarkdownParser.parse(
        scenario.notes(),
        address ->
            named.computeIfAbsent(
                address,
                file ->
                    Optional.ofNullable(folder).flatMap(place -> PictureFiles.read(place, file))));
    return named;
  }

  Map<String, String> pictures() {
    Map<String, String> pictures = new LinkedHashMap<>();
    namedPictures()
        .forEach((address, data) -> data.ifPresent(found -> pictures.put(address, found)));
    return pictures;
  }
}
