package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.scene.picture.Board;
import org.sightline.session.Session;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.tools.Symbol;
import org.sightline.session.tools.Tool;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Recording;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;
import org.sightline.world.setting.Settings;

/** Picks the recorded agent to watch. Its options say how the recording's numbers are read. */
record WatchTool(Session session) implements Tool {
  private static final double REACH = 6;

  @Override
  public Face face() {
    return new Face("watch", "Watch", "V", Symbol.POINTER, Group.POINTING);
  }

  @Override
  public Use use(Scenario scenario, Board board) {
    return Recording.isPlayedIn(scenario) ? Use.SHOWN : Use.NONE;
  }

  @Override
  public String hint() {
    return "Click an agent to watch it.";
  }

  @Override
  public List<Control> options() {
    Scenario scenario = session.document().scenario();
    Recording recording = scenario.recording();
    if (recording == null) {
      return List.of();
    }
    Units units = Units.of(scenario);
    List<Control> options = new ArrayList<>();
    options.add(
        new Control.Check(
            "y-up", "y is up", units.yUp(), () -> change(now -> now.withYUp(!units.yUp()))));
    if (recording.lines().tracks().stream()
        .anyMatch(
            track -> track.positions().size() > 0 && !Double.isNaN(track.positions().heading(0)))) {
      options.add(
          new Control.Check(
              "radians",
              "Radians",
              units.radians(),
              () -> change(now -> now.withRadians(!units.radians()))));
    }
    if (scenario.hasTiles()) {
      options.add(new Control.Words("units-per-tile-label", "Tile size", Tone.PLAIN));
      options.add(
          Control.field(
                  "units-per-tile",
                  "The side of a tile, in the game's units",
                  Settings.plain(units.tile()),
                  this::setTileSize)
              .sized(Control.Field.Size.NUMBER));
    }
    return options;
  }

  private void setTileSize(String typed) {
    double size = NumberUtils.toDouble(typed.strip().replace(',', '.'), Double.NaN);
    if (!(size > 0)) {
      session.edits().refuse("change the tile size", "it must be a number above 0");
    } else if (size != Units.of(session.document().scenario()).tile()) {
      change(now -> now.withTileSize(size));
    }
  }

  private void change(UnaryOperator<Recording> change) {
    Scenario scenario = session.document().scenario();
    if (scenario.recording() != null
        && session
            .edits()
            .apply(
                "change how the recording is read",
                scenario.withRecording(change.apply(scenario.recording())))) {
      session.view().fit();
    }
  }

  @Override
  public void click(Pointer pointer) {
    agentUnder(pointer).ifPresent(agent -> session.debugger().watch(agent.name()));
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return agentUnder(pointer).isPresent() ? PointerShape.HAND : PointerShape.ARROW;
  }

  private Optional<Track> agentUnder(Pointer pointer) {
    Moment moment = session.debugger().moment();
    return Scenery.of(moment)
        .flatMap(
            scenery -> {
              int frame = scenery.frameOf(moment);
              ToDoubleFunction<Track> distance =
                  agent ->
                      agent
                          .placeAt(frame)
                          .map(scenery::toMap)
                          .map(pointer.at()::distanceTo)
                          .orElse(Double.POSITIVE_INFINITY);
              return scenery.log().tracks().stream()
                  .filter(
                      agent ->
                          distance.applyAsDouble(agent)
                              <= AgentsOverlay.radiusOf(
                                      agent, frame, scenery.units(), pointer.scale())
                                  + pointer.reach(REACH))
                  .min(Comparator.comparingDouble(distance));
            });
  }
}
