package org.sightline.topic.follow;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Body;
import org.sightline.topic.segments.OperationCounter;
import org.sightline.topic.segments.SegmentTests;
import org.sightline.trace.AboutPlace;
import org.sightline.trace.Recorder;
import org.sightline.trace.Step;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Intersection;

/**
 * One test of the probe against one tile.
 *
 * @param hit what the tank's method answered, rightly or not
 */
public record ProbeTest(Cell tile, Segment probe, Box box, Intersection method, boolean hit)
    implements AboutPlace {
  /** Returns the probe, which sticks out from the front centre of the body. */
  public static Segment probe(Body body, double radius, FollowPath settings) {
    return new Segment(
        body.at().moved(body.heading(), radius),
        body.at().moved(body.heading(), radius + settings.sight()));
  }

  static ProbeTest of(AgentContext context, FollowPath settings, Cell tile) {
    Segment probe = probe(context.vehicle().body(), context.radius(), settings);
    context.senses().countLine();
    Box box = context.scenario().boxOf(tile);
    return new ProbeTest(
        tile,
        probe,
        box,
        settings.intersection(),
        SegmentTests.meets(
            settings.intersection(), probe, box, new OperationCounter(Recorder.OFF)));
  }

  /** Returns the tests among a tank's steps, in order. */
  public static List<ProbeTest> among(List<Step> steps) {
    return steps.stream().flatMap(step -> step.subject(ProbeTest.class).stream()).toList();
  }

  /**
   * Whether the method's answer was wrong. A probe aimed at a corner may miss it by rounding alone,
   * and a hit is then no fault.
   */
  public boolean isWrong() {
    return hit ? box.distanceTo(probe) > 1e-9 : box.meets(probe);
  }

  /** Returns this very case, for the segment lab. */
  public Lab inLab() {
    return new Lab(
        probe.from(),
        probe.to(),
        new Point(box.left(), box.top()),
        new Point(box.right(), box.bottom()),
        true,
        method);
  }

  /** Names the tile, for the narration. */
  @Override
  public String toString() {
    return tile.toString();
  }

  @Override
  public Place place() {
    return tile;
  }
}
