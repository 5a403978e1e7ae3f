package org.sightline.topic.code;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.cache.SimulationCache;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.Scenario;

/**
 * What a student's behaviour has replied in one run. The code keeps what state it likes, so it is
 * asked about each frame once, and a frame that is run again gets the same reply.
 */
public final class ReplyLog {
  private static final int MOST_CHARACTERS = 30_000_000;

  private static final String FIELDS = TankCall.Kind.FIELDS.name() + "\t";

  private record Turn(int tank, int frame) {}

  private final Map<String, Listing> listings;
  private final StudentBehaviour.Run run;
  private final Map<Turn, String> replies = new HashMap<>();
  private final Map<Integer, Turn> stops = new HashMap<>();
  private long characters;
  private long charactersOfFields;

  /** Returns the run's log, if a student's behaviour has been picked. */
  static Optional<ReplyLog> of(AgentContext context) {
    SimulationCache cache = context.planner().cache();
    return cache
        .code()
        .behaviour()
        .map(code -> cache.kept(ReplyLog.class, () -> new ReplyLog(code, context.scenario())));
  }

  public ReplyLog(StudentBehaviour code, Scenario scenario) {
    listings = code.listings();
    run = code.begin(scenario);
  }

  List<TankCall> reply(int tank, int frame, Senses senses) {
    Turn turn = new Turn(tank, frame);
    Turn stop = stops.get(tank);
    if (stop != null && stop.frame() < frame) {
      // A state that is entered again must not run code that has failed.
      return TankCall.allIn(requireNonNull(replies.get(stop))).stream()
          .filter(call -> call.kind().stopsTheTank())
          .toList();
    }
    String reply = replies.get(turn);
    if (reply == null) {
      reply =
          characters > MOST_CHARACTERS
              ? TankCall.fault(
                      TankCall.Kind.NEVER_ENDS, "has done more in this run than can be kept")
                  .written()
              : run.think(tank, frame, senses.pose(), senses::answer);
      reply = counted(reply);
      replies.put(turn, reply);
    }
    List<TankCall> calls = TankCall.allIn(reply);
    if (calls.stream().anyMatch(call -> call.kind().stopsTheTank())) {
      stops.put(tank, turn);
    }
    return calls;
  }

  /**
   * Counts a reply against the limit. Fields are counted apart and are dropped past it, so that
   * showing them never stops a tank.
   */
  private String counted(String reply) {
    String calls =
        reply.startsWith(FIELDS)
            ? ""
            : StringUtils.substringBefore(reply, TankCall.BETWEEN + FIELDS);
    characters += calls.length();
    charactersOfFields += reply.length() - calls.length();
    return charactersOfFields > MOST_CHARACTERS ? calls : reply;
  }

  /** Returns a line of the student's source, as a step runs it. */
  Optional<Line> lineAt(SourceLine line) {
    return Optional.ofNullable(listings.get(line.file()))
        .filter(listing -> line.isKnown())
        .map(listing -> new Line(listing, line.number(), line.number() - 1, 0, "{1}"));
  }
}
