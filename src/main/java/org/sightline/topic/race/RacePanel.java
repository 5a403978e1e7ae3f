package org.sightline.topic.race;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import org.sightline.session.document.Edits;
import org.sightline.session.observe.Source;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.SideBySide;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.setting.Settings;

/** The scoreboard as of the frame shown, as a table and a chart. */
final class RacePanel implements Panel {
  static final Name NAME = new Name("race", "Race");

  /** The places in {@link Scoreboard#headings} of the tank, result, frames, px and ratio. */
  private static final List<Integer> RESULT_COLUMNS = List.of(0, 2, 3, 4, 5);

  /** The places of the tank, its behaviour and the two counts of its work. */
  private static final List<Integer> WORK_COLUMNS = List.of(0, 1, 6, 7);

  private static final int MOST_BARS = 8;
  private static final double BAR = 22;

  private static final int LONGEST_NAME = 13;

  private final Runnable toggle;
  private final Edits edits;
  private final Debugger debugger;
  private final RaceScores scores;
  private RaceMeasure measure = RaceMeasure.DISTANCE;

  /** {@code toggle} puts the tanks side by side. */
  RacePanel(Session session, Runnable toggle) {
    this.toggle = toggle;
    edits = session.edits();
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
   * tanks that plan over other graphs. It is also the tab of behaviours that are side by side.
   */
  @Override
  public Need need(Scenario scenario) {
    long chasers =
        scenario.tanks().stream().filter(tank -> tank.behaviour() instanceof Chase).count();
    boolean composed =
        scenario.tanks().stream().anyMatch(tank -> tank.behaviour().andParts().size() > 1);
    if (SideBySide.isOfBehaviours(scenario)
        || (composed && chasers > 0)
        || (Tank.anyRunsStudentBehaviour(scenario.tanks()) && chasers > 1)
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
      return List.of(Block.text("Place some tanks, and they are scored here.", Tone.MUTED));
    }
    List<Scoreboard.Row> charted = rows.subList(0, Math.min(MOST_BARS, rows.size()));
    List<Block> blocks = new ArrayList<>();
    blocks.add(Block.text(RaceResult.of(rows), Tone.RIGHT).withId("race-result"));
    // All the columns in one table would be wider than the panel.
    blocks.add(table("scoreboard", "Scoreboard", rows, RESULT_COLUMNS));
    blocks.add(table("race-work", "The work that each tank has done", rows, WORK_COLUMNS));
    blocks.add(Block.text(RaceMeasure.key(rows), Tone.MUTED).withId("race-key"));
    blocks.add(
        new Block.Controls(
            Stream.of(RaceMeasure.values()).map(each -> choice(each, rows)).toList()));
    blocks.add(
        new Diagram(
            "race-chart",
            "A bar for each tank",
            BAR * charted.size(),
            frame -> bars(charted, frame)));
    paneChoices().ifPresent(blocks::add);
    return blocks;
  }

  /** Makes a table of some of the scoreboard's columns, of which the first two hold words. */
  private Table table(String id, String name, List<Scoreboard.Row> rows, List<Integer> places) {
    List<String> headings = Scoreboard.headings(rows);
    List<Table.Column> columns =
        new ArrayList<>(Table.figures(places.stream().map(headings::get).toList()));
    columns.set(1, new Table.Column(columns.get(1).heading(), Table.Holds.NAMES));
    return new Table(
        id,
        name,
        columns,
        rows.stream()
            .map(
                row ->
                    new Table.Row(
                        () -> cells(row, places), null, false, () -> debugger.watch(row.tank())))
            .toList(),
        rows.size() > MOST_BARS);
  }

  private static List<String> cells(Scoreboard.Row row, List<Integer> places) {
    List<String> all = new ArrayList<>(row.cells());
    all.set(0, StringUtils.abbreviate(row.tank(), "…", LONGEST_NAME));
    all.set(1, row.behaviour().type().label());
    all.set(2, StringUtils.abbreviate(row.result(), "…", LONGEST_NAME));
    return places.stream().map(all::get).toList();
  }

  /** Offers to put the tanks side by side or, once they are, to choose which have panes. */
  private Optional<Block> paneChoices() {
    Scenario scenario = edits.scenario();
    List<Tank> shown = SideBySide.tanks(scenario);
    if (shown.isEmpty() && scenario.tanks().size() > 1) {
      return Optional.of(
          Block.controls(Control.button("race-side-by-side", "Side by side", toggle)));
    }
    if (shown.isEmpty() || scenario.tanks().size() < 3) {
      return Optional.empty();
    }
    List<Control> controls =
        new ArrayList<>(List.of(new Control.Words("race-panes", "Panes", Tone.MUTED)));
    for (Tank tank : scenario.tanks()) {
      boolean has = shown.contains(tank);
      if (has || controls.size() <= MOST_BARS || debugger.moment().watches(tank.id())) {
        controls.add(
            Control.button(
                    "pane-" + tank.id(),
                    StringUtils.abbreviate(tank.id(), "…", LONGEST_NAME),
                    () ->
                        edits.apply("choose the panes", SideBySide.toggled(edits.scenario(), tank)))
                .downIf(has)
                .enabledIf(has ? shown.size() > 2 : shown.size() < Scenario.MOST_COMPARED));
      }
    }
    return Optional.of(new Block.Controls(controls));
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
