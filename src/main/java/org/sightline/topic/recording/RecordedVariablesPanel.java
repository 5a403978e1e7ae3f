package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Diagram;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.simulation.Watch;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Recording;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Track;
import org.sightline.world.setting.Settings;

/**
 * The watched agent's variables in the frame shown. The one that is picked is plotted over time,
 * and can be made a breakpoint.
 */
final class RecordedVariablesPanel implements Panel {
  /** A plot of the frames near the one shown is this many frames wide. */
  private static final int NEAR = 600;

  /** A value that has been worked out for every frame, which is kept while it is shown. */
  private record Plotted(Track agent, String name, Series series) {}

  private final Session session;
  private String picked = "";
  private boolean isNearOnly;
  private Watch.Test test = Watch.Test.CHANGES;
  private String value = "";
  private @Nullable Plotted plotted;

  RecordedVariablesPanel(Session session) {
    this.session = session;
  }

  @Override
  public Name name() {
    return new Name("recorded-variables", "Variables");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.OF_BOARD.onlyIf(Recording.isPlayedIn(scenario));
  }

  @Override
  public List<Source> sources() {
    return List.of(session.debugger().overview());
  }

  @Override
  public List<Block> blocks() {
    Moment moment = session.debugger().moment();
    Track agent = Scenery.watchedIn(moment).orElse(null);
    List<String> names = agent == null ? List.of() : Measures.namesOf(agent);
    if (agent == null || names.isEmpty()) {
      return List.of(
          Block.text(
              "An agent's variables appear here, once the game writes them in \"vars\".",
              Tone.MUTED));
    }
    String name = names.contains(picked) ? picked : names.get(0);
    Plot plot = plot(agent, name, moment.frame());
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.controls(
            new Control.Select(
                "plotted",
                "The variable to plot",
                names.stream().map(each -> new Control.Choice(each, () -> picked = each)).toList(),
                names.indexOf(name)),
            new Control.Check("plot-near", "Zoom in", isNearOnly, () -> isNearOnly = !isNearOnly)));
    blocks.add(
        new Diagram(
            "plot",
            name + " over time",
            Plot.HEIGHT,
            plot::marks,
            new Diagram.Pointing() {
              @Override
              public void click(Box frame, Point at) {
                session.playback().pauseAt(Position.endOf(plot.frameAt(frame, at)));
              }
            }));
    blocks.add(
        new Table(
            "recorded-variables-table",
            "Variables",
            List.of(
                new Table.Column(agent.name(), Table.Holds.NAMES),
                new Table.Column("value", Table.Holds.NAMES)),
            names.stream()
                .map(
                    each ->
                        Table.Row.of(
                            List.of(each, Series.say(Measures.at(agent, each, moment.frame()))),
                            () -> picked = each))
                .toList(),
            false));
    blocks.add(2, newBreakpoint(name));
    Variable<Breakpoints> breakpoints = session.debugger().breakpoints();
    breakpoints
        .get()
        .watches()
        .forEach(
            watch ->
                blocks.add(
                    Block.controls(
                        new Control.Check(
                            "watch-" + watch.words().hashCode(),
                            "Stop when " + watch.words(),
                            true,
                            () -> breakpoints.set(breakpoints.get().toggled(watch))))));
    return blocks;
  }

  private Plot plot(Track agent, String name, int frame) {
    if (plotted == null || !plotted.agent().equals(agent) || !plotted.name().equals(name)) {
      plotted = new Plotted(agent, name, Measures.overTime(agent, name));
    }
    Overview run = session.debugger().overview().get();
    int width =
        isNearOnly
            ? Math.min(NEAR, Math.max(1, (run.lastFrame() - run.firstFrame()) / 4))
            : run.lastFrame() - run.firstFrame();
    int from = Math.max(run.firstFrame(), Math.min(frame - width / 2, run.lastFrame() - width));
    return new Plot(
        plotted.series(),
        from,
        from + width,
        frame,
        run.lanes().stream()
            .filter(lane -> lane.tank().equals(agent.name()))
            .flatMap(lane -> lane.findings().stream())
            .toList());
  }

  private Block newBreakpoint(String name) {
    List<Control> row = new ArrayList<>();
    row.add(
        Control.button(
                "add-watch",
                "Stop when it",
                () ->
                    stopAt(
                        new Watch(
                            name,
                            test,
                            test == Watch.Test.CHANGES ? "" : value.strip().replace(',', '.'))))
            .withHelp(
                "Adds a breakpoint, and runs to it. N and Shift+N then stop there too; Play does"
                    + " not."));
    row.add(
        new Control.Select(
            "watch-test",
            "The breakpoint's test",
            Stream.of(Watch.Test.values())
                .map(
                    each ->
                        new Control.Choice(
                            Settings.spelling(each).replace('-', ' '), () -> test = each))
                .toList(),
            List.of(Watch.Test.values()).indexOf(test)));
    if (test != Watch.Test.CHANGES) {
      row.add(
          Control.field("watch-value", "The value to stop at", value, typed -> value = typed)
              .whileTyping(typed -> value = typed)
              .sized(Control.Field.Size.NUMBER)
              .withExample("value"));
    }
    return new Block.Controls(row);
  }

  private void stopAt(Watch watch) {
    boolean needsNumber = test == Watch.Test.RISES_ABOVE || test == Watch.Test.FALLS_BELOW;
    if (needsNumber
        ? !NumberUtils.isParsable(watch.value())
        : test == Watch.Test.BECOMES && watch.value().isEmpty()) {
      session
          .edits()
          .say(
              needsNumber
                  ? "Type the number to stop at, as in 2.5."
                  : "Type the value to stop at.");
      return;
    }
    Variable<Breakpoints> breakpoints = session.debugger().breakpoints();
    if (!breakpoints.get().watches().contains(watch)) {
      breakpoints.set(breakpoints.get().toggled(watch));
    }
    session.playback().pause();
    session.debugger().runTo(Breakpoints.NONE.toggled(watch), true);
  }
}
