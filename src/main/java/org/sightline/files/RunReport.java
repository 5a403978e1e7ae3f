package org.sightline.files;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.topic.Topics;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;

/**
 * A run's tracks, events and scores, as JSON. They are made frame by frame but written agent by
 * agent.
 */
public final class RunReport {
  public static final int MOST_FRAMES = 1_000_000;
  public static final int USUAL_FRAMES = 3600;

  /** About 240 MB, and enough for the most agents over the usual number of frames. */
  private static final int MOST_POSITIONS = 10_000_000;

  private final Scenario scenario;
  private final List<Agent> agents;
  private final List<Event> events = new ArrayList<>();

  /** For each frame, the x, y and heading of each agent. */
  private final List<double[]> frames = new ArrayList<>();

  private final World last;

  /** Runs the scenario. Messages call the scenario by {@code name}. */
  public RunReport(String name, Scenario scenario, int mostFrames) throws BadInput {
    this.scenario = scenario;
    agents = scenario.agents();
    int allowed = MOST_POSITIONS / Math.max(1, agents.size());
    if (mostFrames > allowed) {
      throw new BadInput(
          name,
          "with --json and %s agents the limit for --frames is %s"
              .formatted(agents.size(), allowed));
    }
    last = Topics.ALL.simulator(scenario).run(mostFrames, this::add);
  }

  private void add(World world) {
    double[] frame = new double[3 * agents.size()];
    int next = 0;
    for (Body body : world.bodies()) {
      frame[next++] = body.at().x();
      frame[next++] = body.at().y();
      frame[next++] = body.heading();
    }
    frames.add(frame);
    events.addAll(world.events());
  }

  /** Writes the keys of an object that has been begun. */
  public void writeTo(JsonGenerator json) throws IOException {
    JsonFields.field(json, "frames", last.frame());
    JsonFields.field(json, "settled", last.settled());
    json.writeObjectFieldStart("agents");
    for (int agent = 0; agent < agents.size(); agent++) {
      json.writeObjectFieldStart(agents.get(agent).id());
      writeTrack(json, agent);
      json.writeEndObject();
    }
    json.writeEndObject();
    json.writeArrayFieldStart("events");
    for (Event event : events) {
      writeEvent(json, event);
    }
    json.writeEndArray();
    writeScores(json, new Scoreboard(scenario).rows(last));
  }

  private void writeTrack(JsonGenerator json, int agent) throws IOException {
    json.writeArrayFieldStart("track");
    for (double[] frame : frames) {
      json.writeStartArray();
      for (int i = 0; i < 3; i++) {
        JsonFields.number(json, frame[3 * agent + i]);
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void writeEvent(JsonGenerator json, Event event) throws IOException {
    json.writeStartObject();
    JsonFields.field(json, "frame", event.frame());
    JsonFields.field(json, "agent", event.agent());
    JsonFields.field(json, "type", event.type());
    for (Map.Entry<String, @Nullable Object> detail : event.details().entrySet()) {
      JsonFields.field(json, detail.getKey(), detail.getValue());
    }
    json.writeEndObject();
  }

  private static void writeScores(JsonGenerator json, List<Scoreboard.Row> rows)
      throws IOException {
    JsonFields.objects(
        json,
        "scoreboard",
        rows,
        row -> {
          JsonFields.field(json, "agent", row.tank());
          JsonFields.field(json, "status", row.status());
          JsonFields.field(json, "frames", row.frames());
          JsonFields.field(json, "distance", row.effort().distance());
          JsonFields.field(json, "ratio", row.ratio());
          JsonFields.field(json, "linesTested", row.effort().lines());
          JsonFields.field(json, "cellsExpanded", row.effort().cells());
          if (row.graphNodes() != null) {
            JsonFields.field(json, "graphNodes", row.graphNodes());
          }
        });
  }
}
