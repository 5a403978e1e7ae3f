package org.sightline.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.behaviour.Body;
import org.sightline.behaviour.Event;
import org.sightline.simulation.World;
import org.sightline.world.Agent;

/** A run's tracks and events. They are made frame by frame but written agent by agent. */
final class RunLog {
  /** About 240 MB, and enough for the most agents over the usual number of frames. */
  private static final int MOST_POSITIONS = 10_000_000;

  private final List<Agent> agents;
  private final List<Event> events = new ArrayList<>();

  /** For each frame, the x, y and heading of each agent. */
  private final List<double[]> frames = new ArrayList<>();

  RunLog(List<Agent> agents) {
    this.agents = agents;
  }

  int mostFrames() {
    return MOST_POSITIONS / Math.max(1, agents.size());
  }

  void add(World world) {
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

  void writeTo(JsonGenerator json) throws IOException {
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
  }

  private void writeTrack(JsonGenerator json, int agent) throws IOException {
    json.writeArrayFieldStart("track");
    for (double[] frame : frames) {
      json.writeStartArray();
      for (int i = 0; i < 3; i++) {
        Output.number(json, frame[3 * agent + i]);
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void writeEvent(JsonGenerator json, Event event) throws IOException {
    json.writeStartObject();
    Output.field(json, "frame", event.frame());
    Output.field(json, "agent", event.agent());
    Output.field(json, "type", event.type());
    for (Map.Entry<String, @Nullable Object> detail : event.details().entrySet()) {
      Output.field(json, detail.getKey(), detail.getValue());
    }
    json.writeEndObject();
  }
}
