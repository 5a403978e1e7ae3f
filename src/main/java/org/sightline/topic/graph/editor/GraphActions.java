package org.sightline.topic.graph.editor;

import org.sightline.session.Session;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Edits;
import org.sightline.session.tools.EditActions;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.graph.Counterexamples;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;

/** What the graph topic's commands do. Each makes one edit, which can be undone. */
public final class GraphActions {
  private final Edits edits;
  private final EditActions actions;

  private final Debugger debugger;

  public GraphActions(Session session) {
    edits = session.edits();
    actions = session.editActions();

    debugger = session.debugger();
  }

  /**
   * Opens a small graph on which the watched search, with its settings, misses the cheapest path.
   */
  public void findCounterexample() {
    Moment moment = debugger.moment();
    Pathfind options = moment.searchOptions().filter(own -> own.myCode() == null).orElse(null);
    if (options == null) {
      edits.say("A counterexample is to a search. Open a graph, or watch a pathfind tank.");
      return;
    }
    actions.settled();
    Counterexamples.Outcome outcome =
        Counterexamples.find(
            options, moment.heuristic().filter(report -> !report.isAdmissible()).isPresent());
    Scenario found = outcome.scenario();
    if (found == null) {
      edits.say(outcome.sentence());
    } else if (actions.replace("find a counterexample", found)) {
      debugger.go(new LanePosition(Position.endOf(1), null));
      edits.say(outcome.sentence() + " Undo brings back what you had.");
    }
  }

  public void toggleTree() {
    edits.apply(
        "show or hide the search tree",
        actions.settled().withSearchTree(!edits.scenario().searchTree()));
  }
}
