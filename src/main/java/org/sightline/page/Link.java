package org.sightline.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.BrowserLimits;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.recording.Recording;

/**
 * What the fragment of a link holds: "1." and then JSON, deflated and in Base64.
 *
 * @param scenario null if the scenario is the page's own, unchanged
 */
record Link(SessionState state, @Nullable Scenario scenario) {
  /** Browsers take more, but mail and chat programs break a longer one. */
  static final int LONGEST = 60_000;

  static final String TOO_LONG =
      "is too long: the limit is "
          + Narration.count(LONGEST, "character")
          + ". Send the scenario as a file instead";

  private static final String VERSION = "1.";
  private static final String NAME = "The link cannot be opened";
  private static final String DAMAGED =
      "it is damaged or cut short. Ask for it again, and copy all of it";

  /**
   * Returns the link's fragment, or nothing if it would be too long. A picture behind the map would
   * seldom fit, and is left out.
   */
  Optional<String> fragment() {
    if (scenario != null && scenario.picture() != null) {
      return new Link(state, scenario.withPicture(null)).fragment();
    }
    return isTooLargeToPack()
        ? Optional.empty()
        : Optional.of(packed()).filter(text -> text.length() <= LONGEST);
  }

  /**
   * Whether the scenario holds a recording so long that packing it would hold the page up, only to
   * give too long a text.
   */
  boolean isTooLargeToPack() {
    Recording recording = scenario == null ? null : scenario.recording();
    return recording != null && recording.lines().text().length() > BrowserLimits.FILE_BYTES / 4;
  }

  /** Returns the text of the fragment, however long it is. */
  String packed() {
    Map<String, @Nullable Object> tree = StateJson.tree(state);
    tree.put("scenario", scenario == null ? null : ScenarioWriter.text(scenario));
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(JsonText.inline(tree).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return VERSION + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
  }

  static Link read(String fragment) throws BadInput {
    if (fragment.length() > LONGEST) {
      throw new BadInput(NAME, "it " + TOO_LONG);
    }
    return unpack(fragment);
  }

  static Link unpack(String fragment) throws BadInput {
    if (!fragment.startsWith(VERSION)) {
      throw new BadInput(
          NAME, fragment.matches("[2-9]\\..*") ? "it was made by a newer Sightline" : DAMAGED);
    }
    JsonValue json = PageData.parsed(NAME, inflated(fragment.substring(VERSION.length())));
    return new Link(
        StateJson.read(json),
        json.get("scenario").tree() == null
            ? null
            : PageData.scenario("The link's scenario", json.get("scenario").text()));
  }

  private static String inflated(String base64) throws BadInput {

    Inflater inflater = new Inflater();
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    byte[] piece = new byte[1 << 14];
    try {
      // A link at the end of a sentence often takes its stop along.
      inflater.setInput(Base64.getUrlDecoder().decode(StringUtils.stripEnd(base64, ".,;)")));
      while (!inflater.finished() && text.size() <= BrowserLimits.FILE_BYTES) {
        int length = inflater.inflate(piece);
        if (length == 0 && !inflater.finished()) {
          throw new BadInput(NAME, DAMAGED);
        }
        text.write(piece, 0, length);
      }
    } catch (DataFormatException | IllegalArgumentException | IndexOutOfBoundsException damage) {
      throw new BadInput(NAME, DAMAGED);
    } finally {
      inflater.end();
    }
    if (text.size() > BrowserLimits.FILE_BYTES) {
      throw new BadInput(NAME, BrowserLimits.tooManyBytes());
    }
    return new String(text.toByteArray(), UTF_8);
  }
}
