package org.sightline.topic.segments;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.FrameTrace;
import org.sightline.world.Lab;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Intersection;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.Terrain;

/** The segment lab as a run of one frame, with a lane for each method. */
public final class LabInspector implements Debuggee {
  private final Terrain terrain;
  private final Lab lab;
  private final List<MethodResult> results;

  public LabInspector(Scenario scenario) {
    this.terrain = new Terrain(scenario);
    this.lab = requireNonNull(scenario.lab());
    this.results =
        Arrays.stream(Intersection.values()).map(method -> MethodResult.of(lab, method)).toList();
  }

  @Override
  public Debuggee after(Scenario edited, StudentProgram code) {
    return edited.equals(terrain.scenario()) ? this : new LabInspector(edited);
  }

  @Override
  public Moment at(Position position, @Nullable String lane) {
    MethodResult result = resultOf(lane);
    FrameRecord frameRecord = frameRecord(position.frame(), lane);
    int index = frameRecord.indexOf(position);
    String narration =
        index < 0
            ? "Does AB touch "
                + (lab.tile() ? "the tile" : "CD")
                + "? Step to follow the arithmetic, or drag an end."
            : result.trace().step(index).narration();
    Moment.Subject subject =
        new Moment.Subject(
            Settings.spelling(result.method()), SegmentTests.listing(result.method()));
    return new Moment(
        terrain,
        -1,
        subject,
        frameRecord,
        index,
        frameRecord,
        null,
        null,
        null,
        Map.of(),
        narration,
        List.of());
  }

  @Override
  public FrameRecord frameRecord(int frame, @Nullable String lane) {
    World start = World.withoutTanks(terrain.scenario());
    return frame == 0
        ? new FrameRecord(start, start, FrameTrace.EMPTY)
        : FrameRecord.still(start, resultOf(lane).trace());
  }

  private MethodResult resultOf(@Nullable String lane) {
    return named(lane).or(() -> named(Settings.spelling(lab.method()))).orElseThrow();
  }

  private Optional<MethodResult> named(@Nullable String lane) {
    return results.stream()
        .filter(result -> Settings.spelling(result.method()).equals(lane))
        .findFirst();
  }

  @Override
  public Overview overview() {
    return new Overview(
        0,
        1,
        true,
        false,
        results.stream()
            .map(
                result ->
                    new Lane(
                        Settings.spelling(result.method()),
                        List.of(),
                        List.of(
                            new Lane.Stretch(0, result.isRight() ? Status.ARRIVED : Status.STUCK))))
            .toList());
  }
}
