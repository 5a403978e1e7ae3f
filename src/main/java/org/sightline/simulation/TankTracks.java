package org.sightline.simulation;

import java.util.List;
import org.sightline.algorithm.finding.Arena;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/**
 * Writes down what the tanks do, as a game would, so that they get the same findings as a game's
 * agents.
 */
final class TankTracks {
  /** Past this many positions over all the tanks, later frames are not written down. */
  private static final int MOST_POSITIONS = 1_000_000;

  private final Scenario scenario;
  private final List<Track> tracks;
  private final boolean hasCode;

  /** A tank that stands because no code has been picked for it is not stuck. */
  private final List<Boolean> waitsForCode;

  private int lastFrame;
  private boolean settled;

  TankTracks(Scenario scenario, boolean hasCode) {
    this(scenario, hasCode, scenario.tanks().stream().map(tank -> Track.named(tank.id())).toList());
    for (int i = 0; i < tracks.size(); i++) {
      tracks.get(i).radius().set(0, scenario.tanks().get(i).radius());
    }
  }

  private TankTracks(Scenario scenario, boolean hasCode, List<Track> tracks) {
    this.hasCode = hasCode;
    waitsForCode =
        scenario.tanks().stream().map(tank -> !hasCode && tank.runsStudentCode()).toList();
    this.scenario = scenario;
    this.tracks = tracks;
  }

  void add(World world) {
    int frame = world.frame();
    if ((long) frame * tracks.size() > MOST_POSITIONS) {
      return;
    }
    lastFrame = frame;
    settled = world.settled() && WinCondition.ending(world).isEmpty();
    for (int i = 0; i < tracks.size(); i++) {
      TankState tank = world.tanks().get(i);
      Track track = tracks.get(i);
      track
          .positions()
          .add(frame, tank.body().at().x(), tank.body().at().y(), tank.body().heading());
      track.aim(frame, tank.status().isSuccess() || waitsForCode.get(i) ? null : tank.target());
      Timed<Note.OfSearch> searches = track.searchLines();
      if (tank.status() == Status.UNREACHABLE
          && searches.countBy(tank.since() - 1) == searches.size()) {
        searches.add(tank.since(), new Note.SearchPath(List.of()));
      }
      track.state().set(frame, tank.controller().mode().map(Controller.Mode::label).orElse(null));
    }
  }

  /** Returns a copy for an edited scenario that ends at a frame, and can grow on from there. */
  TankTracks upTo(Scenario edited, int frame) {
    TankTracks cut =
        new TankTracks(edited, hasCode, tracks.stream().map(track -> track.upTo(frame)).toList());
    cut.lastFrame = Math.min(frame, lastFrame);
    return cut;
  }

  int lastFrame() {
    return lastFrame;
  }

  Arena arena() {
    return Arena.ofTanks(scenario, tracks.stream().map(Track::frozen).toList(), settled);
  }
}
