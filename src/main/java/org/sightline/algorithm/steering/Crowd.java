package org.sightline.algorithm.steering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sightline.geometry.Point;
import org.sightline.geometry.PointGrid;
import org.sightline.geometry.Segment;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.steering.Steer;
import org.sightline.world.terrain.Obstacles;

/** All the bodies of one frame, in the order of the scenario's agents. For one thread only. */
public final class Crowd {
  /** Where a move ends, because another body is in its way. */
  public record Contact(Mover other, Point stop, Point otherAt) {
    public String id() {
      return other.id();
    }

    public double otherRadius() {
      return other.radius();
    }
  }

  /** Bodies may rest against each other, so rounding must not count as an overlap. */
  private static final double TOUCH = 1e-7;

  private static final double BUCKET = 48;

  private final List<Mover> movers;
  private final double[] radii;
  private final List<Point> now;
  private final PointGrid grid;
  private final double widest;
  private final int arrivals;
  private double farthestMove;

  public Crowd(List<Mover> movers) {
    this.movers = new ArrayList<>(movers);
    now = new ArrayList<>(movers.stream().map(Mover::at).toList());
    radii = movers.stream().mapToDouble(Mover::radius).toArray();
    grid = new PointGrid(now, BUCKET);
    widest = Arrays.stream(radii).max().orElse(0);
    arrivals = (int) movers.stream().filter(mover -> mover.intent().reached()).count();
  }

  /** How many of the bodies have reached their destinations. */
  public int arrivals() {
    return arrivals;
  }

  public Mover get(int index) {
    return movers.get(index);
  }

  /**
   * Notes where a body has got to. Players move first, so the tanks know their velocity for this
   * very frame.
   */
  public void moved(int index, Point to) {
    Mover mover = movers.get(index);
    now.set(index, to);
    farthestMove = Math.max(farthestMove, mover.at().distanceTo(to));
    if (mover.agent() instanceof Player) {
      movers.set(index, new Mover(mover.agent(), mover.at(), to.minus(mover.at()), false));
    }
  }

  /**
   * Returns up to {@code most} other bodies that count and have centres in range, nearest first.
   */
  public List<Mover> nearest(int self, double range, int most, Predicate<Mover> counts) {
    Point at = movers.get(self).at();
    int[] found = new int[most + 1];
    double[] distances = new double[most + 1];
    int[] count = {0};
    // Ring by ring, keeping the nearest in order: this is the hottest loop of a large crowd.
    for (double tried = -1; tried < range && count[0] < most; ) {
      double inner = tried;
      double reach = Math.min(range, Math.max(2 * BUCKET, 1.6 * tried));
      grid.forEachWithin(
          at,
          reach,
          (other, distance) -> {
            if (distance > inner
                && other != self
                && (count[0] < most || distance <= distances[most - 1])
                && counts.test(movers.get(other))) {
              int slot = count[0];
              for (;
                  slot > 0
                      && (distances[slot - 1] > distance
                          || (distances[slot - 1] == distance && found[slot - 1] > other));
                  slot--) {
                distances[slot] = distances[slot - 1];
                found[slot] = found[slot - 1];
              }
              distances[slot] = distance;
              found[slot] = other;
              count[0] = Math.min(most, count[0] + 1);
            }
          });
      tried = reach;
    }
    List<Mover> nearest = new ArrayList<>(count[0]);
    for (int i = 0; i < count[0]; i++) {
      nearest.add(movers.get(found[i]));
    }
    return nearest;
  }

  /** Returns the largest radius of any body. */
  public double widest() {
    return widest;
  }

  /** Returns the first body that this body would touch along a way, as the bodies stand now. */
  public Optional<Contact> contact(int self, Segment way) {
    List<Contact> contacts = new ArrayList<>(0);
    double radius = radii[self];
    grid.forEachWithin(
        way.from(),
        way.length() + radius + widest + farthestMove,
        (other, distance) -> {
          Point centre = now.get(other);
          double apart = radius + radii[other];
          if (other != self && way.distanceTo(centre) < apart - TOUCH) {
            contacts.add(
                new Contact(
                    movers.get(other), firstWithin(way, centre, apart - TOUCH / 2), centre));
          }
        });
    return contacts.stream()
        .min(Comparator.comparingDouble(contact -> contact.stop().distanceTo(way.from())));
  }

  /** Returns the first point of a way that is within a distance of a centre. One must exist. */
  private static Point firstWithin(Segment way, Point centre, double distance) {
    if (way.length() == 0) {
      return way.from();
    }
    Point along = way.to().minus(way.from()).times(1 / way.length());
    Point toCentre = centre.minus(way.from());
    double aside = along.cross(toCentre);
    double ahead =
        along.dot(toCentre) - Math.sqrt(Math.max(0, distance * distance - aside * aside));
    return ahead < TOUCH ? way.from() : way.from().plus(along.times(ahead));
  }

  /** Returns where a player ends up if it tries a way and slides along any body that it meets. */
  public Point slide(int self, Segment way, Obstacles obstacles) {
    return contact(self, way)
        .map(contact -> new Sliding(this, self, obstacles).along(way, contact))
        .orElse(way.to());
  }

  /**
   * Returns the other bodies that were within {@code gap} pixels of this body as the frame began.
   */
  public List<Mover> within(int self, double gap) {
    return overlapping(self, movers.get(self).at(), radii[self] + gap);
  }

  /** The other bodies that overlapped a circle as the frame began. */
  public List<Mover> overlapping(int self, Point centre, double radius) {
    List<Mover> found = new ArrayList<>(0);
    grid.forEachWithin(
        centre,
        radius + widest,
        (other, distance) -> {
          if (other != self && distance < radius + radii[other]) {
            found.add(movers.get(other));
          }
        });
    return found;
  }

  /** Whether any body takes notice of another. */
  public static boolean isIn(Scenario scenario) {
    return scenario.collide()
        || scenario.tanks().stream().anyMatch(Tank::avoids)
        || scenario.tanks().stream()
            .flatMap(tank -> tank.behaviour().andParts().stream())
            .anyMatch(Steer.class::isInstance);
  }
}
