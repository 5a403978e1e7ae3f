package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.Lane;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Limits;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/** Makes a recorded agent's lane: its states, the frames in which it is away, and its searches. */
final class RecordedLanes {
  /**
   * A lane has fewer pixels than this, so stretches and searches that lie closer together are
   * thinned.
   */
  private static final int DETAIL = 2000;

  /** One of the game's states, numbered in the order of first use. */
  record InState(int number, String label) implements Controller.Mode {}

  /** The agent is not in the game. */
  record Away() implements Controller.Mode {
    @Override
    public String label() {
      return "";
    }
  }

  private RecordedLanes() {}

  static Event searchIn(Track agent, int frame) {
    return new Event(frame, agent.name(), EventType.PLANNED, Map.of());
  }

  static Event wrongSearchIn(Track agent, int frame, String sentence) {
    return new Event(frame, agent.name(), EventType.FAULT, Map.of())
        .with(Event.WRONG_SEARCH, sentence);
  }

  static Lane of(Track agent, int firstFrame, int lastFrame) {
    int grain = 1 + (lastFrame - firstFrame) / DETAIL;
    List<Lane.Stretch> stretches = new ArrayList<>();
    for (int frame = firstFrame;
        frame <= lastFrame;
        frame = Math.max(frame + grain, nextChange(agent, frame))) {
      Controller.Mode mode = modeAt(agent, frame);
      if (stretches.isEmpty()
          || !Objects.equals(mode, stretches.get(stretches.size() - 1).mode())) {
        stretches.add(new Lane.Stretch(frame, Status.ACTIVE, mode));
      }
    }
    List<Event> searches = new ArrayList<>();
    Timed<Note.OfSearch> lines = agent.searchLines();
    for (int line = 0; line < lines.size(); line = lines.countBy(lines.frame(line) + grain - 1)) {
      searches.add(searchIn(agent, lines.frame(line)));
    }
    return new Lane(agent.name(), searches, stretches);
  }

  /**
   * Returns a frame before which the agent's mode cannot change. Only an agent that has not come
   * yet, or has gone for good, is passed over.
   */
  private static int nextChange(Track agent, int frame) {
    Positions positions = agent.positions();
    int next = positions.sampleBy(frame) + 1;
    if (agent.isPresent(frame) || positions.size() == 0) {
      return frame;
    }
    return next < positions.size() ? positions.frame(next) : Limits.LAST_FRAME + 1;
  }

  private static Controller.@Nullable Mode modeAt(Track agent, int frame) {
    if (agent.positions().size() > 0 && !agent.isPresent(frame)) {
      return new Away();
    }
    int change = agent.state().changeBy(frame);
    return agent
        .stateAt(frame)
        .map(name -> new InState((int) agent.state().code(change), name))
        .orElse(null);
  }
}
