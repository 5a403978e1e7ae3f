package org.sightline.scene.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.sightline.algorithm.finding.Finding;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.overlay.EventMarks;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Overview;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.setting.Settings;

/**
 * Draws tanks' lanes, on which a run goes from {@code left} to {@code right} on the screen.
 *
 * @param horizon the last frame of which the lanes tell
 */
public record LaneChart(
    Picture picture, Overview overview, int horizon, double left, double right) {
  /** How near a click must be to an event. */
  private static final double REACH = 6;

  private static final double NAME_SIZE = 11;

  public double xOf(int frame) {
    return left
        + (right - left)
            * Math.max(0, Math.min(1, (frame - overview.firstFrame()) / Math.max(1.0, length())));
  }

  public int frameAt(double x) {
    return overview.firstFrame()
        + (int) Math.round(Math.max(0, Math.min(1, (x - left) / (right - left))) * length());
  }

  private int length() {
    return overview.lastFrame() - overview.firstFrame();
  }

  public Optional<Event> eventAt(Lane lane, double x) {
    ToDoubleFunction<Event> distance = event -> Math.abs(xOf(event.frame()) - x);
    return lane.knownAt(horizon).events().stream()
        .filter(event -> distance.applyAsDouble(event) <= REACH)
        .min(Comparator.comparingDouble(distance));
  }

  public String describe(Lane lane, double x) {
    return lane.knownAt(horizon).findings().stream()
        .filter(finding -> xOf(finding.from()) - REACH <= x && x <= xOf(finding.to()) + REACH)
        .findFirst()
        .map(finding -> finding.frames() + ": " + finding.message())
        .or(
            () ->
                eventAt(lane, x)
                    .map(event -> "Frame " + event.frame() + ": " + EventMarks.describe(event)))
        .orElse("Frame " + frameAt(x));
  }

  /** The line that shows which frame is shown. */
  public Mark cursor(int frame, double height) {
    return new Mark.Polyline(
        Roles.SELECTION, List.of(new Point(xOf(frame), 0), new Point(xOf(frame), height)));
  }

  /** Returns a lane's marks, for a row of this height whose middle is at {@code y}. */
  public List<Mark> marks(Lane whole, double y, double height) {
    Lane lane = whole.knownAt(horizon);
    List<Mark> marks = new ArrayList<>();
    List<Mark> names = new ArrayList<>();
    List<Lane.Stretch> stretches = lane.stretches();
    for (int i = 0; i < stretches.size(); i++) {
      int end =
          i + 1 < stretches.size()
              ? stretches.get(i + 1).frame()
              : Math.min(horizon, overview.lastFrame());
      Illustrator.Band look = picture.band(stretches.get(i));
      // A tall band shows even behind a dense row of marks.
      double half = look.tall() ? height / 2 - 0.5 : 4;
      Box band = new Box(xOf(stretches.get(i).frame()), y - half, xOf(end), y + half);
      // A machine that flickers has far more stretches than the lane has pixels.
      if (look.name().isEmpty() || (int) band.left() != (int) band.right()) {
        marks.add(new Mark.Area(look.role(), band.corners()));
      }
      if (!look.name().isEmpty()
          && height >= 12
          && band.width() > Lettering.widthOf(look.name(), NAME_SIZE) + 10) {
        names.add(new Mark.Caption(Roles.NAME, band.centre(), look.name(), NAME_SIZE, false));
      }
    }
    lane.findings().forEach(finding -> addFinding(finding, y, height, marks, names));
    // One mark of a kind for every few pixels is all that can be told apart.
    Map<EventType, Double> lastX = new EnumMap<>(EventType.class);
    List<Mark> alarms = new ArrayList<>();
    Set<Object> faults = new HashSet<>();
    for (Event event : lane.events()) {
      boolean first =
          event.type() == EventType.FAULT
              && faults.add(String.valueOf(event.details().get("kind")));
      double x = xOf(event.frame());
      if (first || x - lastX.getOrDefault(event.type(), -REACH) >= REACH) {
        lastX.put(event.type(), x);
        (first || event.type() == EventType.ALERTED || event.type() == EventType.FINDING
                ? alarms
                : marks)
            .add(EventMarks.mark(event.type(), new Point(x, y), !first));
      }
    }
    marks.addAll(alarms);
    marks.addAll(names);
    return marks;
  }

  /**
   * Adds a finding's band, and its name where there is room. That name takes the place of any that
   * it would cover.
   */
  private void addFinding(
      Finding finding, double y, double height, List<Mark> marks, List<Mark> names) {
    Box band =
        new Box(xOf(finding.from()), y + height / 2 - 5, xOf(finding.to()), y + height / 2 - 0.5);
    marks.add(new Mark.Area(Roles.FINDING_BAND, band.corners()));
    String kind = Settings.spelling(finding.kind());
    double width = Lettering.widthOf(kind, NAME_SIZE) + 12;
    double beside = band.left() + REACH + 3 + width / 2;
    Mark.Caption name =
        new Mark.Caption(
            Roles.FAULT,
            new Point(
                beside + width / 2 <= right ? beside : band.left() - REACH - 3 - width / 2, y),
            kind,
            NAME_SIZE,
            true);
    Predicate<Mark> isCovered = other -> ((Mark.Caption) other).bounds().meets(name.bounds());
    if (height >= 12
        && names.stream()
            .filter(isCovered)
            .noneMatch(other -> ((Mark.Caption) other).role() == Roles.FAULT)) {
      names.removeIf(isCovered);
      names.add(name);
    }
  }
}
