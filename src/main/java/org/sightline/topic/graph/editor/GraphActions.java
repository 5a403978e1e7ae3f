package org.sightline.topic.graph.editor;

import org.sightline.session.Session;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Edits;
import org.sightline.session.tools.EditActions;
import org.sightline.session.view.MapView;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.graph.Counterexamples;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;

/**
 * The commands that put another graph in the scenario's place. Each is one edit, which can be
 * undone.
 */
public final class GraphActions {
  private final Edits edits;
  private final EditActions actions;
  private final MapView view;
  private final Debugger debugger;

  public GraphActions(Session session) {
    edits = session.edits();
    actions = session.editActions();
    view = session.view();
    debugger = session.debugger();
  }

  /** A graph's scenario keeps its title, notes and searches. */
  public void paste(DrawnGraph pasted, String remarks) {
    Scenario old = actions.settled();
    if (replace(
        "paste a graph", old.searchesGraph() ? old.withGraph(pasted) : Scenario.of(pasted))) {
      edits.say(
          ("Pasted "
                  + Narration.count(pasted.nodes().size(), "node")
                  + " and "
                  + Narration.count(pasted.edges().size(), "edge")
                  + ". "
                  + remarks)
              .strip());
    }
  }

  /** For the settings of the search that is watched. */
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
    } else if (replace("find a counterexample", found)) {
      debugger.go(new LanePosition(Position.endOf(1), null));
      edits.say(outcome.sentence() + " Undo brings back what you had.");
    }
  }

  private boolean replace(String name, Scenario scenario) {
    boolean done = edits.apply(name, scenario);
    if (done) {
      edits.selection().clear();
      view.fit();
    }
    return done;
  }

  public void toggleTree() {
    edits.apply(
        "show or hide the search tree",
        actions.settled().withSearchTree(!edits.scenario().searchTree()));
  }
}
