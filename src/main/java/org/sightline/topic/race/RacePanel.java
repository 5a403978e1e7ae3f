package org.sightline.topic.race;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Diagram;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.observe.Source;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.setting.Settings;

/** The scoreboard as of the frame shown, as a table and a chart. */
final class RacePanel implements Panel {
  private static final Name NAME = new Name("race", "Race");
  private static final int MOST_BARS = 8;
  private static final double BAR = 22;

  private final Debugger debugger;
  private final RaceScores scores;
  private RaceMeasure measure = RaceMeasure.DISTANCE;

  RacePanel(Session session) {
    debugger = session.debugger();
    scores =
        new RaceScores(
            debugger.shown(),
            session.sideTabs().row().map(row -> row.chosen().equals(NAME)),
            session.frontEnd().background());
  }

  @Override
  public Name name() {
    return NAME;
  }

  /**
   * The race is a main panel where chasers meet tanks of another kind: guards, a student's own, or
   * tanks that plan over other graphs.
   */
  @Override
  public Need need(Scenario scenario) {
    long chasers =
        scenario.tanks().stream().filter(tank -> tank.behaviour() instanceof Chase).count();
    boolean composed =
        scenario.tanks().stream().anyMatch(tank -> tank.behaviour().andParts().size() > 1);
    if ((composed && chasers > 0)
        || (scenario.hasStudentBehaviour() && chasers > 1)
        || (scenario.compare() && scenario.plansOffGrid())) {
      return Need.MAIN;
    }
    return Need.STAND_IN.onlyIf(!composed && !scenario.searchesGraph());
  }

  @Override
  public List<Source> sources() {
    return List.of(scores.rows());
  }

  @Override
  public List<Block> blocks() {
    List<Scoreboard.Row> rows = scores.rows().get();
    if (rows.isEmpty()) {
      return List.of(Block.text("Tanks that chase a player are scored here.", Tone.MUTED));
    }
    List<Table.Column> columns = new ArrayList<>(Table.figures(Scoreboard.headings(rows)));
    columns.set(1, new Table.Column(columns.get(1).heading(), Table.Holds.EXTRAS));
    columns.set(2, new Table.Column(columns.get(2).heading(), Table.Holds.NAMES));
    List<Scoreboard.Row> charted = rows.subList(0, Math.min(MOST_BARS, rows.size()));
    return List.of(
        new Table(
            "scoreboard",
            "Scoreboard",
            columns,
            rows.stream()
                .map(
                    row -> new Table.Row(row::cells, null, false, () -> debugger.watch(row.tank())))
                .toList(),
            true),
        Block.text(RaceMeasure.key(rows), Tone.MUTED).withId("race-key"),
        new Block.Controls(
            Stream.of(RaceMeasure.values()).map(each -> choice(each, rows)).toList()),
        new Diagram(
            "race-chart",
            "A bar for each tank",
            BAR * charted.size(),
            frame -> bars(charted, frame)));
  }

  private Control choice(RaceMeasure each, List<Scoreboard.Row> rows) {
    return Control.button("race-" + Settings.spelling(each), each.label(rows), () -> measure = each)
        .downIf(each == measure);
  }

  /** A bar turns green once its tank has arrived. */
  private List<Mark> bars(List<Scoreboard.Row> rows, Box frame) {
    double most = Math.max(1, rows.stream().mapToDouble(measure::of).max().orElse(0));
    double left = 104;
    double longest = frame.width() - left - 60;
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      Scoreboard.Row row = rows.get(i);
      double y = (i + 0.5) * BAR;
      double amount = measure.of(row);
      double end = left + longest * amount / most;
      String figure =
          measure == RaceMeasure.RATIO ? Narration.inColumn(amount) : "" + Math.round(amount);
      marks.add(
          new Mark.Caption(
              Roles.RULER,
              new Point(left / 2, y),
              StringUtils.abbreviate(row.tank(), "…", 15),
              12,
              false));
      marks.add(
          new Mark.Area(
              row.status() == Status.ARRIVED ? Roles.EVENT_GOOD : Roles.EVENT,
              new Box(left, y - 8, end, y + 8).corners()));
      marks.add(
          new Mark.Caption(
              Roles.RULER,
              new Point(end + 6 + Lettering.widthOf(figure, 12) / 2, y),
              figure,
              12,
              false));
    }
    return marks;
  }
}
