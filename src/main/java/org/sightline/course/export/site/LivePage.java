package org.sightline.course.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.Exports;
import org.sightline.course.export.Pages;
import org.sightline.files.NotePictureFiles;
import org.sightline.scene.Theme;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.world.Scenario;
import org.sightline.world.format.BrowserLimits;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.format.Wording;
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
  private static final int DEEPEST_NOTES = 20;

  /** One file that needs no other. */
  public Exports.Made alone() throws ExportRefused {
    return new Exports.Made(
        filled(Map.of(), script()),
        "a live page"
            + objection()
                .map(why -> ", but it can only offer the scenario as a download: " + why)
                .or(() -> missingPictures().map(which -> ", but " + which))
                .orElse(""));
  }

  /**
   * A page that needs {@link #SCRIPT} beside it. It is told {@code more}, such as the addresses of
   * its neighbours.
   */
  byte[] inSite(Map<String, ?> more) {
    return filled(more, "");
  }

  /** Which pictures of the notes it will lack, if any. */
  Optional<String> missingPictures() {
    Set<String> found = pictures().keySet();
    List<String> missing =
        pictureAddresses().stream()
            .filter(address -> !found.contains(address) && !address.startsWith("data:"))
            .map(Wording::quoted)
            .toList();
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "its notes lack what is no picture in the lesson's folder: "
                + String.join(", ", missing));
  }

  /** Why a browser will not open it, if it will not. */
  Optional<String> objection() {
    return BrowserLimits.objectionTo(scenario)
        .or(
            () ->
                Optional.of(BrowserLimits.tooManyBytes())
                    .filter(
                        any -> ScenarioWriter.text(scenario).length() > BrowserLimits.FILE_BYTES));
  }

  /** The engine, as the build compiled it. */
  static String script() throws ExportRefused {
    try {
      return IOUtils.resourceToString("/org/sightline/course/export/" + SCRIPT, UTF_8);
    } catch (IOException notCompiled) {
      throw new ExportRefused("this build has no page in it; make the jar with ./mvnw package");
    }
  }

  private byte[] filled(Map<String, ?> more, String script) {
    String colours = theme == null ? "" : Settings.spelling(theme);
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("name", name + ".json");
    data.put("scenario", ScenarioWriter.text(scenario));
    data.put("start", StateJson.tree(start));
    data.put("theme", colours);

    data.put("pictures", pictures());
    // In one order, so that the same input gives the same page.
    data.putAll(new TreeMap<>(more));
    // With no < in it, nothing in the data can end its script element.
    return Pages.fill(
        "page.html",
        Map.of(
            "title",
            scenario.title().isBlank() ? name : scenario.title(),
            "theme",
            colours,
            "data",
            JsonText.inline(data).replace("<", "\\u003c"),
            "script",
            script));
  }

  private List<String> pictureAddresses() {
    List<String> addresses = new ArrayList<>();
    Parser.builder()
        .maxOpenBlockParsers(DEEPEST_NOTES)
        .maxInlineNesting(DEEPEST_NOTES)
        .build()
        .parse(scenario.notes())
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(Image image) {
                addresses.add(image.getDestination());
              }
            });
    return addresses.stream().distinct().limit(NotePictureFiles.MOST_PICTURES).toList();
  }

  Map<String, String> pictures() {
    Map<String, String> pictures = new LinkedHashMap<>();
    for (String address : pictureAddresses()) {
      // A browser tells the kind of picture from its bytes.
      Optional.ofNullable(folder)
          .flatMap(place -> NotePictureFiles.read(place, address))
          .ifPresent(
              content ->
                  pictures.put(
                      address,
                      "data:image/png;base64," + Base64.getEncoder().encodeToString(content)));
    }
    return pictures;
  }
}
