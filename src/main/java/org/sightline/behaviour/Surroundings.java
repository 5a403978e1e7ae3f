package org.sightline.behaviour;

import java.util.List;
import java.util.Set;
import org.sightline.world.Tank;

/** What all the tanks of one frame share. */
public record Surroundings(
    int frame,
    Workbench bench,
    List<Target> players,
    List<Mate> tanks,
    Set<OutlineId> outlined,
    List<Event> events) {
  /** A tank with its mind as it is now: after its turn if it has had it, and otherwise before. */
  public record Mate(Tank tank, Mind mind) {}

  /** Names an outline that some tank has traced in this run. */
  public record OutlineId(int solid, double radius) {}
}
