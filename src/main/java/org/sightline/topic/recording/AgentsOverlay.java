package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.finding.Finding;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.Tags;
import org.sightline.scene.art.FigureArt;
import org.sightline.scene.art.Livery;
import org.sightline.scene.overlay.AgentOverlay;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;
import org.sightline.world.setting.Settings;

/**
 * Draws a recording's agents in the frame shown: their trails, bodies and names, and the watched
 * agent's target, words and findings.
 */
record AgentsOverlay(Sketch sketch, Scenery scenery, Moment moment) {
  /** With more agents than this in a frame, only the watched agent has a trail and a name. */
  private static final int MOST_SINGLED_OUT = 8;

  /**
   * Each name needs this many screen pixels of the view's height, or only the watched agent is
   * named.
   */
  private static final double ROOM_FOR_NAME = 70;

  /** A trail is five seconds long, or this many samples if those take longer. */
  private static final int TRAIL_FRAMES = 300;

  private static final int LEAST_TRAIL_SAMPLES = 30;

  /** Words stay on the map for this many frames, since one frame is too short to read them. */
  private static final int READING_FRAMES = 45;

  /** However far out the view is, a body stays this many screen pixels in radius. */
  private static final double SMALLEST = 6;

  void draw(boolean withLabels) {
    List<Track> tracks = scenery.log().tracks();
    List<Integer> present =
        IntStream.range(0, tracks.size())
            .filter(lane -> placeOf(tracks.get(lane)).isPresent())
            .boxed()
            .toList();
    List<Integer> singledOut =
        present.stream()
            .filter(
                lane ->
                    present.size() <= MOST_SINGLED_OUT || moment.watches(tracks.get(lane).name()))
            .toList();
    Optional<Track> watched = scenery.log().track(moment.lane());
    singledOut.forEach(
        lane ->
            trail(sketch, scenery, tracks.get(lane), moment.frame(), AgentOverlay.trailRole(lane)));
    watched.ifPresent(this::target);
    present.forEach(lane -> body(tracks.get(lane), lane));
    watched.ifPresent(this::markWatched);
    List<Subject> bodies =
        present.stream()
            .map(tracks::get)
            .map(agent -> Subject.body(placeOf(agent).orElseThrow(), radiusOf(agent)))
            .filter(
                body -> sketch.viewport().visible().grown(body.radius()).contains(body.centre()))
            .toList();
    bodies.forEach(sketch.labels()::keepOff);
    sketch.uncoverNumbers(bodies, any -> true);
    if (withLabels) {
      boolean hasRoom =
          singledOut.size() * ROOM_FOR_NAME
              <= sketch.viewport().visible().height() * sketch.viewport().scale();
      singledOut.stream()
          .filter(lane -> hasRoom || moment.watches(tracks.get(lane).name()))
          .forEach(lane -> label(tracks.get(lane), lane));
      moment.frameRecord().trace().notedUpTo(Position.LAST, Finding.class).forEach(this::finding);
    }
  }

  private int frame() {
    return scenery.frameOf(moment);
  }

  private Optional<Point> placeOf(Track agent) {
    return agent.placeAt(frame()).map(scenery::toMap);
  }

  static double radiusOf(Track agent, int frame, Units units, double viewScale) {
    double given = agent.radiusAt(frame) * units.scale();
    return Math.max(
        SMALLEST / viewScale,
        given > 0 ? Math.min(given, Limits.COORDINATE) : 0.3 * units.tile() * units.scale());
  }

  private double radiusOf(Track agent) {
    return radiusOf(agent, frame(), scenery.units(), sketch.viewport().scale());
  }

  /**
   * Draws where an agent has just been. The trail is broken where the agent was put somewhere else,
   * or left the view far behind.
   */
  static void trail(Sketch sketch, Scenery scenery, Track agent, int frame, Role role) {
    Positions positions = agent.positions();
    int last = positions.sampleBy(frame);
    int first =
        Math.max(0, Math.min(positions.sampleBy(frame - TRAIL_FRAMES), last - LEAST_TRAIL_SAMPLES));
    double longest = sketch.viewport().visible().width() / 2;
    List<Point> piece = new ArrayList<>();
    for (int sample = Math.max(first, last - 4 * TRAIL_FRAMES); sample <= last; sample++) {
      Point at = scenery.toMap(positions.at(sample));
      Point before = piece.isEmpty() ? at : piece.get(piece.size() - 1);
      if (!positions.follows(sample) || !(at.distanceTo(before) <= longest)) {
        sketch.polyline(role, piece);
        piece = new ArrayList<>();
      }
      if (at.isFinite()
          && (piece.isEmpty() || sample == last || at.distanceTo(before) >= sketch.px(2))) {
        piece.add(at);
      }
    }
    sketch.polyline(role, piece);
  }

  private void target(Track agent) {

    Optional<Point> target = agent.targetAt(frame()).map(scenery::toMap);
    placeOf(agent)
        .ifPresent(
            at ->
                target.ifPresent(
                    aim -> {
                      sketch.line(
                          RecordingRoles.TO_TARGET,
                          at,
                          at.toward(aim, 2 * sketch.viewport().visible().width()));
                      sketch.disc(RecordingRoles.TARGET, aim, sketch.px(7));
                      sketch.disc(RecordingRoles.TARGET, aim, sketch.px(1.5));
                    }));
  }

  private void body(Track agent, int lane) {
    Point at = placeOf(agent).orElseThrow();
    double radius = radiusOf(agent);
    if (sketch.viewport().visible().grown(2 * radius).contains(at)) {
      sketch.disc(RecordingRoles.bodyOf(lane), at, radius);

      double heading = agent.positions().heading(agent.positions().sampleBy(frame()));
      double onMap = Double.isFinite(heading) ? scenery.units().headingOnMap(heading) : heading;
      FigureArt.sketch(sketch, at, radius, onMap, Livery.ofLane(lane));
      if (Double.isFinite(heading)) {
        FigureArt.pointer(sketch, at, radius, onMap);
        sketch.line(RecordingRoles.NOSE, at, at.moved(onMap, radius));
      }
    }
  }

  private void markWatched(Track agent) {
    int sample = agent.positions().sampleBy(frame());
    if (placeOf(agent).isPresent()) {
      sketch.disc(Roles.SELECTION, placeOf(agent).orElseThrow(), radiusOf(agent) + sketch.px(3));
    } else if (sample >= 0 && agent.positions().at(sample).isFinite()) {
      sketch.disc(
          RecordingRoles.ABSENT, scenery.toMap(agent.positions().at(sample)), radiusOf(agent));
    }
  }

  private void label(Track agent, int lane) {
    Point at = placeOf(agent).orElseThrow();
    double clearance = radiusOf(agent) + sketch.px(4);
    String name = Wording.visible(agent.name());

    sketch.label(
        Tags.ofLane(lane),
        at,
        clearance,
        agent.stateAt(frame()).map(state -> name + ": " + Wording.visible(state)).orElse(name),
        name);
    Timed<Note> notes = agent.notes();
    for (int i = notes.countBy(moment.frame()) - 1;
        i >= 0 && notes.frame(i) > moment.frame() - READING_FRAMES;
        i--) {
      if (notes.get(i) instanceof Note.Said said) {
        sketch.label(
            RecordingRoles.SAID,
            at,
            clearance,
            "“" + StringUtils.abbreviate(StringUtils.normalizeSpace(said.text()), "…", 30) + "”");
        return;
      }
    }
  }

  private void finding(Finding finding) {
    if (sketch.isAsking()) {
      return;
    }
    boolean isOfPlace =
        finding.kind() == Finding.Kind.ORBITING || finding.kind() == Finding.Kind.NOT_A_NUMBER;
    Track agent = scenery.log().track(finding.agent()).orElseThrow();
    Point at =
        isOfPlace
            ? scenery.toMap(finding.where())
            : placeOf(agent).orElse(scenery.toMap(finding.where()));
    double radius =
        finding.kind() == Finding.Kind.ORBITING
            ? finding.radius() * scenery.units().scale()
            : radiusOf(agent) + sketch.px(9);
    sketch.disc(RecordingRoles.FINDING, at, radius);
    sketch.label(RecordingRoles.FINDING_NAME, at, radius, Settings.spelling(finding.kind()));
  }
}
