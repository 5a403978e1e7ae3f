package org.sightline.files;

import org.apache.commons.lang3.StringUtils;
import org.sightline.files.graph.GraphLayout;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioReader;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.recording.Recording;

/** Reads Sightline's own format, with no disk, so that a browser can too. */
public final class ScenarioJson {
  private ScenarioJson() {}

  public static Scenario read(String name, String text) throws BadInput {
    Scenario scenario =
        read(
            new JsonFile(new TextFile(name, StringUtils.removeStart(text, '\uFEFF')).checked())
                .parse());
    Recording recording = scenario.recording();
    if (recording != null && recording.needsFile()) {
      throw new BadInput(
          name,
          "its recording is in the file "
              + Wording.quoted(recording.file())
              + ", which cannot be read from here. Open that file instead");
    }
    return scenario;
  }

  /** Reads a scenario, and lays out any nodes of its graph that have no position. */
  public static Scenario read(JsonValue root) throws BadInput {
    Scenario given = ScenarioReader.read(root);
    Recording recording = given.recording();
    Scenario scenario = recording == null ? given : recording.completing(given);
    DrawnGraph graph = scenario.graph();
    return graph == null ? scenario : scenario.withGraph(GraphLayout.completed(graph));
  }
}
