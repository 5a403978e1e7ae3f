package org.sightline.topic.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Surroundings;
import org.sightline.simulation.behaviour.Target;
import org.sightline.world.decision.MyCode;

/** Answers what a student's behaviour asks about the frame as it began. */
final class Senses {
  /** The longest ray, in pixels: longer than any map, and short enough to compute with exactly. */
  private static final double LONGEST_RAY = 100_000;

  private final AgentContext context;
  private final MyCode settings;
  private final @Nullable Target target;

  Senses(AgentContext context, MyCode settings, @Nullable Target target) {
    this.context = context;
    this.settings = settings;
    this.target = target;
  }

  /**
   * Returns the tank's name, frame, x, y, heading, speed and radius, and then its target's x and y
   * if it has a target.
   */
  String pose() {
    List<Double> numbers =
        new ArrayList<>(
            List.of(
                context.at().x(),
                context.at().y(),
                context.heading(),
                context.tank().speed(),
                context.radius()));
    if (target != null) {
      numbers.addAll(List.of(target.at().x(), target.at().y()));
    }
    return StringUtils.normalizeSpace(context.tank().id())
        + "\t"
        + context.frame()
        + "\t"
        + written(numbers.stream());
  }

  /** Returns the answer as numbers with tabs between them. Yes is 1, and no is no number at all. */
  String answer(String question) {
    TankCall call = TankCall.of(question);
    return written(
        switch (call.kind()) {
          case RAY -> touch(call).map(context.at()::distanceTo).stream();
          case SEES, CLEAR -> Stream.of(1.0).filter(yes -> isClear(call));
          case PATH, SQUAD ->
              points(call).stream().flatMap(point -> Stream.of(point.x(), point.y()));
          default -> Stream.<Double>empty();
        });
  }

  private static String written(Stream<Double> numbers) {
    return numbers.map(String::valueOf).collect(Collectors.joining("\t"));
  }

  /** Returns the line along which a ray, a sight line or a run is tested. */
  Segment lineOf(TankCall call) {
    Point from = call.kind() == TankCall.Kind.CLEAR ? call.point(0) : context.at();
    return new Segment(
        from,
        switch (call.kind()) {
          case RAY ->
              from.moved(
                  Headings.normal(call.number(0)),
                  Math.max(0, Math.min(LONGEST_RAY, call.number(1))));
          case CLEAR -> from.toward(call.point(2), LONGEST_RAY);
          default -> from.toward(call.point(0), LONGEST_RAY);
        });
  }

  Optional<Point> touch(TankCall ray) {
    return context.obstacles().firstTouch(lineOf(ray));
  }

  boolean isClear(TankCall call) {
    Segment line = lineOf(call);
    return context
        .obstacles()
        .isClear(line.from(), line.to(), call.kind() == TankCall.Kind.CLEAR ? context.radius() : 0);
  }

  List<Point> points(TankCall call) {
    if (call.kind() == TankCall.Kind.SQUAD) {
      return context.senses().squadMates().map(Surroundings.Mate::at).toList();
    }
    return context.scenario().paths().stream()
        .filter(path -> settings.path() == null || path.id().equals(settings.path()))
        .limit(1)
        .flatMap(path -> path.tiles().stream())
        .map(context.scenario()::centreOf)
        .toList();
  }
}
