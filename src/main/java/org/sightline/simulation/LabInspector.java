package org.sightline.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.behaviour.Status;
import org.sightline.search.OwnCode;
import org.sightline.segments.SegmentTests;
import org.sightline.segments.Trial;
import org.sightline.trace.FrameTrace;
import org.sightline.world.Intersection;
import org.sightline.world.Lab;
import org.sightline.world.Scenario;
import org.sightline.world.Settings;
import org.sightline.world.Terrain;

/** The segment lab as a run of one frame, with a lane for each method. */
final class LabInspector implements Debuggee {
  private final Terrain terrain;
  private final Lab lab;
  private final List<Trial> trials;

  LabInspector(Scenario scenario, Lab lab) {
    this.terrain = new Terrain(scenario);
    this.lab = lab;
    this.trials =
        Arrays.stream(Intersection.values()).map(method -> Trial.of(lab, method)).toList();
  }

  @Override
  public Debuggee after(Scenario edited, OwnCode code) {
    return edited.equals(terrain.scenario()) ? this : Debuggee.of(edited, code);
  }

  @Override
  public Moment at(Position position, @Nullable String lane) {
    Trial trial = trial(lane);
    Thought thought = thought(position.frame(), lane);
    int index = thought.indexOf(position);
    String narration =
        index < 0
            ? "Does AB touch "
                + (lab.tile() ? "the tile" : "CD")
                + "? Step to follow the arithmetic, or drag an end."
            : trial.trace().step(index).narration();
    Moment.Subject subject =
        new Moment.Subject(Settings.spelling(trial.method()), SegmentTests.listing(trial.method()));
    return new Moment(
        terrain, -1, subject, thought, index, thought, null, Map.of(), narration, List.of());
  }

  @Override
  public Thought thought(int frame, @Nullable String lane) {
    World start = World.start(terrain.scenario());
    return frame == 0
        ? new Thought(start, start, FrameTrace.EMPTY)
        : new Thought(
            start,
            new World(1, start.players(), start.tanks(), List.of(), Set.of(), List.of(), true),
            trial(lane).trace());
  }

  private Trial trial(@Nullable String lane) {
    return named(lane).or(() -> named(Settings.spelling(lab.method()))).orElseThrow();
  }

  private Optional<Trial> named(@Nullable String lane) {
    return trials.stream()
        .filter(trial -> Settings.spelling(trial.method()).equals(lane))
        .findFirst();
  }

  @Override
  public Overview overview() {
    return new Overview(
        1,
        true,
        false,
        trials.stream()
            .map(
                trial ->
                    new Lane(
                        Settings.spelling(trial.method()),
                        List.of(),
                        List.of(
                            new Lane.Stretch(
                                0, trial.isRight() ? Status.ARRIVED : Status.STUCK, null))))
            .toList());
  }
}
