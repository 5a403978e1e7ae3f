package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.List;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.SideTabs;
import org.sightline.simulation.Breakpoints;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Over;
import org.sightline.world.graph.NodeName;

/** The history of the cell or node that was clicked. Each entry goes to its step. */
public final class PlacePanel implements Panel {
  private final Session session;
  private final boolean ofNodes;

  private PlacePanel(Session session, boolean ofNodes) {
    this.session = session;
    this.ofNodes = ofNodes;
    session.selection().place().onChange(this::comeToFront);
  }

  public static Panel forCells(Session session) {
    return new PlacePanel(session, false);
  }

  public static Panel forNodes(Session session) {
    return new PlacePanel(session, true);
  }

  /** A click on a place brings its history out, unless the heuristic is being looked into. */
  private void comeToFront() {
    SideTabs tabs = session.sideTabs();
    if (session.selection().place().get() != null
        && !tabs.row().get().chosen().equals(HeuristicPanel.NAME)) {
      tabs.choose(name().id());
    }
  }

  @Override
  public Name name() {
    return ofNodes ? new Name("node", "Node") : new Name("cell", "Cell");
  }

  @Override
  public Need need(Scenario scenario) {
    Place place = session.selection().place().get();
    boolean nodes =
        scenario.searchesGraph()
            || place instanceof NodeName
            || (scenario.plansOffGrid()
                && scenario.tanks().stream().noneMatch(tank -> tank.plansOver(Over.GRID::equals)));
    boolean inHand =
        place != null && (session.selection().item().get() == null || scenario.searchesGraph());
    return (inHand ? Need.USUAL : Need.SPARE).onlyIf(nodes == ofNodes);
  }

  @Override
  public List<Block> blocks() {
    Place place = session.selection().place().get();
    PlaceHistory history = PlaceHistory.of(place, session.debugger().moment());
    List<Block> blocks =
        new ArrayList<>(
            List.of(Block.text(history.heading(), Tone.HEADING), Block.text(history.standing())));
    for (PlaceHistory.Entry entry : history.entries()) {
      blocks.add(
          new Block.Line(
              entry.text(),
              entry.toCome() ? Tone.MUTED : Tone.PLAIN,
              false,
              () -> session.playback().pauseAt(entry.position())));
    }
    if (place != null) {
      Variable<Breakpoints> stops = session.debugger().breakpoints();
      blocks.add(
          Block.controls(
              new Control.Check(
                  "break-at-cell",
                  place instanceof Cell ? "Stop at this cell" : "Stop at this node",
                  stops.get().places().contains(place),
                  () -> stops.set(stops.get().toggled(place)))));
    }
    return blocks;
  }
}
