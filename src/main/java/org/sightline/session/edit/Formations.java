package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.world.Agent;
import org.sightline.world.Item;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.terrain.Obstacles;

/** Places many copies of one tank at once. A copy that would not fit is left out. */
public final class Formations {
  public static final int MOST = 200;

  private Formations() {}

  /**
   * Places a ring of tanks. Each faces the centre and, if it chases, has its goal on the far side.
   */
  public static Scenario ring(
      Scenario scenario, Tank model, Point centre, double radius, int count) {
    return with(
        scenario,
        IntStream.range(0, count)
            .mapToObj(
                i -> {
                  double heading = 360.0 * i / count;
                  Tank tank =
                      model
                          .withAt(tidy(centre.moved(heading, radius)))
                          .withHeading(Math.rint(Headings.normal(heading + 180)));
                  return model.behaviour() instanceof Chase chase
                      ? tank.withBehaviour(chase.aimedAt(tidy(centre.moved(heading, -radius))))
                      : tank;
                }));
  }

  /**
   * Places rows of tanks, half a body apart. Each tank's goal is as far from it as the model's goal
   * is from the model.
   */
  public static Scenario block(Scenario scenario, Tank model, Point first, Point last) {
    double spacing = 3 * model.radius();
    Point size = last.minus(first);
    int columns = (int) (Math.abs(size.x()) / spacing) + 1;
    int rows = (int) (Math.abs(size.y()) / spacing) + 1;
    return with(
        scenario,
        IntStream.range(0, (int) Math.min(MOST, (long) columns * rows))
            .mapToObj(
                i -> {
                  Point at =
                      tidy(
                          first.plus(
                              Math.copySign(i % columns * spacing, size.x()),
                              Math.copySign(Math.floorDiv(i, columns) * spacing, size.y())));
                  return model.behaviour() instanceof Chase chase && chase.goal() != null
                      ? model
                          .withAt(at)
                          .withBehaviour(
                              chase.aimedAt(tidy(chase.goal().plus(at.minus(model.at())))))
                      : model.withAt(at);
                }));
  }

  private static Point tidy(Point point) {
    return new Point(Math.rint(point.x() * 100) / 100, Math.rint(point.y() * 100) / 100);
  }

  private static Scenario with(Scenario scenario, Stream<Tank> tanks) {
    Obstacles obstacles = new Obstacles(scenario);
    List<Agent> agents = new ArrayList<>(scenario.agents());
    List<Tank> all = new ArrayList<>(scenario.tanks());
    Set<String> taken = scenario.items().stream().map(Item::id).collect(Collectors.toSet());
    Iterator<String> ids =
        Stream.iterate(1, number -> number + 1)
            .map(number -> "t" + number)
            .filter(id -> !taken.contains(id))
            .iterator();
    for (Tank tank : tanks.toList()) {
      boolean hasRoom =
          obstacles.fits(tank.at(), tank.radius())
              && agents.stream()
                  .allMatch(
                      other -> other.at().distanceTo(tank.at()) >= other.radius() + tank.radius());
      if (hasRoom
          && !(tank.behaviour() instanceof Chase chase
              && chase.goal() != null
              && !scenario.bounds().contains(chase.goal()))) {
        agents.add(tank);
        all.add(tank.withId(ids.next()));
      }
    }
    return scenario.withTanks(all);
  }
}
