package org.sightline.topic.code;

import java.util.Comparator;
import java.util.Optional;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;

/** The first time in a run that a student's behaviour crashed or did not end. */
public record StudentFault(String sentence, LanePosition place) {
  public static Optional<StudentFault> in(Overview run) {
    return run.lanes().stream()
        .flatMap(lane -> lane.events().stream())
        .filter(
            event ->
                event.type() == EventType.FAULT
                    && event.details().containsKey(StudentChaser.MESSAGE))
        .min(Comparator.comparingInt(Event::frame))
        .map(StudentFault::of);
  }

  private static StudentFault of(Event event) {
    String stop = event.agent() + " stops in frame " + event.frame() + ". ";
    return new StudentFault(
        stop + event.details().get(StudentChaser.MESSAGE),
        new LanePosition(Position.endOf(event.frame()), event.agent()));
  }
}
