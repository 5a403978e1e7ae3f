package org.sightline.files;

import org.apache.commons.lang3.StringUtils;
import org.sightline.files.graph.GraphLayout;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioReader;
import org.sightline.world.graph.DrawnGraph;

/** Reads Sightline's own format, with no disk, so that a browser can too. */
public final class ScenarioJson {
  private ScenarioJson() {}

  public static Scenario read(String name, String text) throws BadInput {
    return read(
        new JsonFile(new TextFile(name, StringUtils.removeStart(text, '\uFEFF')).checked())
            .parse());
  }

  /** Reads a scenario, and lays out any nodes of its graph that have no position. */
  public static Scenario read(JsonValue root) throws BadInput {
    Scenario scenario = ScenarioReader.read(root);
    DrawnGraph graph = scenario.graph();
    return graph == null ? scenario : scenario.withGraph(GraphLayout.completed(graph));
  }
}
