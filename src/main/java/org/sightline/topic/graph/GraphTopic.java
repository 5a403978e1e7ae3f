package org.sightline.topic.graph;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.picture.Board;
import org.sightline.scene.picture.Nodes;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.menu.Command;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.tools.Tool;
import org.sightline.simulation.Moment;
import org.sightline.topic.graph.editor.GraphActions;
import org.sightline.topic.graph.editor.GraphEditor;
import org.sightline.topic.search.panel.HandTablePanel;
import org.sightline.topic.search.panel.HeuristicPanel;
import org.sightline.world.Scenario;

/** Searching a drawn graph, and the search tree, which any search can have beside it. */
public final class GraphTopic implements Topic {
  private static final Board BOARD = new GraphBoard();
  private static final SideDiagram TREE =
      (moment, frame, asking) -> new SearchTreeDiagram(moment, frame, asking).sketch(null, null);

  @Override
  public Optional<Board> board(Scenario scenario) {
    return scenario.searchesGraph() ? Optional.of(BOARD) : Optional.empty();
  }

  @Override
  public Optional<Nodes> nodes(Moment moment) {
    return moment.scenario().searchesGraph()
        ? moment.terrain().graph().map(GraphNodes::new)
        : Optional.empty();
  }

  @Override
  public Optional<SideDiagram> diagram(Scenario scenario) {
    return scenario.searchTree() ? Optional.of(TREE) : Optional.empty();
  }

  @Override
  public List<Tool> tools(Session session) {
    return new GraphEditor(session).tools();
  }

  @Override
  public List<Command> commands(Session session) {
    GraphActions actions = new GraphActions(session);
    return List.of(
        Command.of(
            HeuristicPanel.COUNTEREXAMPLE,
            Command.Home.EDIT,
            "Find a counterexample",
            actions::findCounterexample),
        Command.of(
                "search-tree",
                Command.Home.VIEW,
                "Show or hide the search tree",
                actions::toggleTree)
            .withKeys("Shortcut+R"));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    return List.of(
        Suggestion.of(
            "search-tree",
            moment -> offerOfTree(session, moment),
            Suggestion.Trait.STEADY,
            Suggestion.Trait.STANDING));
  }

  private static Optional<Suggestion.Offer> offerOfTree(Session session, Moment moment) {
    Scenario scenario = moment.scenario();
    return Optional.ofNullable(moment.graphQuery())
        .filter(query -> query.graph().size() <= HandTablePanel.MOST_NODES && !scenario.compare())
        .map(
            query ->
                new Suggestion.Offer(
                    scenario.searchTree() ? "Hide the tree" : "Show the search tree",
                    new GraphActions(session)::toggleTree));
  }

  @Override
  public void attach(Session session) {
    session.picture().setPane(TREE, new TreePane(session));
  }
}
