package org.sightline.topic.recording;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/** Draws what a game's agents drew in the frame shown, each drawing in its own layer. */
record DrawingsOverlay(Sketch sketch, Scenery scenery) {
  /**
   * The drawings of more agents than this are a tangle, so then only the watched agent's are shown.
   */
  private static final int MOST_AGENTS = 12;

  void draw(Moment moment) {
    GameLog log = scenery.log();

    List<Track> drawing =
        log.tracks().stream().filter(agent -> !drawnBy(agent, moment.frame()).isEmpty()).toList();
    drawing.stream()
        .filter(
            agent ->
                drawing.size() <= MOST_AGENTS
                    || moment.watches(agent.name())
                    || agent.positions().size() == 0)
        .flatMap(agent -> drawnBy(agent, moment.frame()).stream())
        .forEach(this::draw);
  }

  /** A drawing stays through the frames that the game skips. */
  private static List<Note.Drawn> drawnBy(Track agent, int frame) {
    Timed<Note> notes = agent.notes();
    int count = notes.countBy(frame);
    int drawnIn = count == 0 ? -1 : notes.frame(count - 1);
    int sample = agent.positions().sampleBy(frame);
    boolean isCurrent =
        drawnIn == frame || (agent.isPresent(frame) && drawnIn >= agent.positions().frame(sample));
    return isCurrent
        ? notes.in(drawnIn).stream()
            .filter(Note.Drawn.class::isInstance)
            .map(Note.Drawn.class::cast)
            .toList()
        : List.of();
  }

  private void draw(Note.Drawn drawn) {
    Role role = RecordingRoles.layerCalled(drawn.layer(), scenery.log().layers()).role();
    List<Point> given = drawn.points();
    if (given.isEmpty() || !given.stream().allMatch(Point::isFinite)) {
      return;
    }
    List<Point> points = given.stream().map(scenery::toMap).toList();
    switch (drawn.figure()) {
      case LINE, PATH -> sketch.polyline(role, points);
      case CIRCLE ->
          sketch.disc(
              role,
              points.get(0),
              Math.min(Limits.COORDINATE, Math.abs(drawn.radius()) * scenery.units().scale()));
      case BOX ->
          sketch.box(
              role, Box.between(points.get(0), scenery.toMap(given.get(0).plus(given.get(1)))));
      case POINT -> points.forEach(point -> sketch.disc(role, point, sketch.px(3.5)));
      case CELLS ->
          given.forEach(
              cell ->
                  sketch.cell(
                      role,
                      scenery
                          .units()
                          .toMap(
                              new Cell((int) Math.floor(cell.x()), (int) Math.floor(cell.y())))));
      case LABEL -> {}
    }
    if (!drawn.text().isEmpty()) {
      sketch.label(role, points.get(0), 0, Wording.visible(drawn.text()));
    }
  }
}
