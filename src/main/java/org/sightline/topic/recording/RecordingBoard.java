package org.sightline.topic.recording;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Board;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.topic.recording.search.GameSearch;
import org.sightline.topic.recording.search.GameSearchOverlay;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Recording;
import org.sightline.world.recording.Units;

/** A recording in the place of a run of tanks, on its own map or on none. */
record RecordingBoard() implements Board {
  /**
   * With no map, the view holds at least this many pixels each way, and a margin round the agents.
   */
  private static final double SMALLEST = 240;

  private static final double MARGIN = 0.06;

  @Override
  public Kind kind() {
    return Kind.IN_PLACE_OF_MAP;
  }

  @Override
  public boolean hasOwnPanels() {
    return true;
  }

  @Override
  public Debuggee debug(Scenario scenario, StudentProgram code) {
    return new RecordingInspector(scenario);
  }

  @Override
  public Box extent(Scenario scenario) {
    Recording recording = requireNonNull(scenario.recording());
    Units units = Units.of(scenario);
    if (scenario.hasTiles() && units.misfit(scenario).isEmpty()) {
      return scenario.bounds();
    }
    Optional<Box> ground =
        scenario.hasTiles()
            ? Optional.of(scenario.bounds())
            : Optional.ofNullable(recording.picture())
                .map(picture -> GroundOverlay.coveredBy(picture, scenario, units));
    Box all =
        Stream.concat(
                ground.stream(),
                Stream.of(recording.lines().bounds(), recording.lines().boundsOfShapes())
                    .flatMap(Optional::stream)
                    .map(units::toMap))
            .reduce(Box::joined)
            .orElse(Box.around(Point.ZERO, 0));
    return all.grown(MARGIN * Math.max(all.width(), all.height()))
        .joined(Box.around(all.centre(), SMALLEST / 2));
  }

  @Override
  public Optional<Point> focus(Moment moment) {
    return Scenery.of(moment)
        .flatMap(
            scenery ->
                Scenery.watchedIn(moment)
                    .flatMap(agent -> agent.placeAt(moment.frame()))
                    .map(scenery::toMap));
  }

  @Override
  public void sketch(Sketch sketch, Moment moment) {
    Scenario scenario = sketch.scenario();
    // The moment may lag behind the scenario, and be of another map or of no recording.
    Optional<Scenery> shown =
        Scenery.of(moment).filter(scenery -> scenery.map().bounds().equals(scenario.bounds()));
    GroundOverlay ground =
        new GroundOverlay(sketch, shown.orElseGet(() -> new Scenery(scenario, Units.of(scenario))));
    ground.draw();
    boolean isSearching =
        moment.step().flatMap(step -> step.subject(Note.OfSearch.class)).isPresent();
    shown.ifPresent(
        scenery -> {
          Scenery.watchedIn(moment)
              .flatMap(agent -> GameSearch.at(moment, agent))
              .ifPresent(
                  search -> new GameSearchOverlay(sketch, scenery.units(), search).draw(moment));
          new DrawingsOverlay(sketch, scenery).draw(moment);
          new AgentsOverlay(sketch, scenery, moment).draw(!isSearching);
        });
    ground.rulers(isSearching);
  }
}
