package org.sightline.simulation;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.finding.Arena;
import org.sightline.algorithm.finding.Finding;
import org.sightline.algorithm.finding.Findings;
import org.sightline.world.Cancellation;
import org.sightline.world.recording.Track;

/**
 * Examines tracks one at a time, so that the user never waits for all of them. Until a track's turn
 * comes, its earlier findings stand. For one thread.
 */
public final class FindingsSoFar {
  private final Map<String, List<Finding>> known = new HashMap<>();

  /**
   * A track keeps its place in the queue when it grows, so a game that is still running cannot keep
   * the last tracks waiting.
   */
  private final Map<String, Track> waiting = new LinkedHashMap<>();

  private @Nullable Arena arena;

  /** Takes tracks that have grown, or whose surroundings have changed. */
  public void examine(Arena changed) {
    arena = changed;
    changed.tracks().forEach(track -> waiting.put(track.name(), track));
  }

  public boolean hasMore() {
    return !waiting.isEmpty();
  }

  public void examineNext() {
    waiting.keySet().stream().findFirst().ifPresent(this::upToDate);
  }

  /** Returns an agent's findings, and examines its track first if that is waiting. */
  public List<Finding> upToDate(String agent) {
    Track track = waiting.get(agent);
    if (track != null) {
      Cancellation.check();
      known.put(agent, Findings.of(track, requireNonNull(arena)));
      waiting.remove(agent);
    }
    return of(agent);
  }

  public List<Finding> of(String agent) {
    return known.getOrDefault(agent, List.of());
  }
}
