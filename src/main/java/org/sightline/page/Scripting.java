package org.sightline.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.files.RunReport;
import org.sightline.files.ScenarioJson;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Lane;
import org.sightline.topic.Topics;
import org.sightline.trace.FrameTrace;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;

/**
 * What the page offers to other scripts. Each answer is JSON, with only the key "error" for bad
 * input.
 */
public final class Scripting {
  private static final String NAME = "scenario";

  private interface Answer {
    void writeTo(JsonGenerator json, Scenario scenario, int frames) throws BadInput, IOException;
  }

  private Scripting() {}

  static String run(String text, String frames) {
    return answer(
        text, frames, (json, scenario, most) -> new RunReport(NAME, scenario, most).writeTo(json));
  }

  /** Returns the narration of each frame's first {@code steps}, or of all if that is no number. */
  public static String narration(String text, String frames, String steps) {
    int mostSteps = NumberUtils.toInt(steps, Integer.MAX_VALUE);
    return answer(text, frames, (json, scenario, most) -> narrate(json, scenario, most, mostSteps));
  }

  private static void narrate(JsonGenerator json, Scenario scenario, int frames, int steps)
      throws IOException {
    Debuggee run = Topics.ALL.debug(scenario);
    json.writeObjectFieldStart("lanes");
    for (Lane lane : run.overview().lanes()) {
      String tank = lane.tank();
      json.writeArrayFieldStart(tank);
      for (int frame = 1;
          frame <= frames && run.frameRecord(frame, tank).frame() == frame;
          frame++) {
        FrameTrace trace = run.frameRecord(frame, tank).trace();
        for (int step = 0; step < Math.min(trace.size(), steps); step++) {
          json.writeString(trace.step(step).narration());
        }
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private static String answer(String text, String frames, Answer answer) {
    StringWriter out = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      int most = frames.isEmpty() ? RunReport.USUAL_FRAMES : NumberUtils.toInt(frames, -1);
      if (most < 0 || most > RunReport.MOST_FRAMES) {
        throw new BadInput(
            "frames",
            Wording.quoted(frames) + " must be a whole number from 0 to " + RunReport.MOST_FRAMES);
      }
      json.writeStartObject();
      answer.writeTo(json, ScenarioJson.read(NAME, text), most);
      json.writeEndObject();
    } catch (BadInput | IOException bad) {
      return JsonText.inline(Map.of("error", String.valueOf(bad.getMessage())));
    }
    return out.toString();
  }
}
