package org.sightline.algorithm.search.student;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sightline.trace.Listing;
import org.sightline.world.Scenario;

/** Wraps a student's behaviour, and keeps its replies during one run. */
public final class KeptReplies implements StudentBehaviour {
  private final StudentBehaviour code;
  private final Map<String, String> replies = new LinkedHashMap<>();

  public KeptReplies(StudentBehaviour code) {
    this.code = code;
  }

  public static String key(int tank, int frame) {
    return tank + " " + frame;
  }

  /** Returns the replies so far, each under the {@link #key} of its tank and frame. */
  public Map<String, String> replies() {
    return replies;
  }

  @Override
  public Map<String, Listing> listings() {
    return code.listings();
  }

  @Override
  public Run begin(Scenario scenario) {
    Run run = code.begin(scenario);
    return (tank, frame, pose, senses) -> {
      String reply = run.think(tank, frame, pose, senses);
      replies.put(key(tank, frame), reply);
      return reply;
    };
  }

  /** Returns a behaviour that gives the recorded replies, and does nothing in later frames. */
  public StudentBehaviour replay() {
    return StudentBehaviour.of(
        listings(),
        scenario -> (tank, frame, pose, senses) -> replies.getOrDefault(key(tank, frame), ""));
  }
}
