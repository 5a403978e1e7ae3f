package org.sightline.topic.decision;

import java.util.List;
import java.util.Optional;
import org.sightline.geometry.Box;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.topic.decision.controller.BehaviourTree;
import org.sightline.topic.decision.controller.DecisionController;
import org.sightline.topic.decision.controller.StateMachine;
import org.sightline.topic.decision.editor.DecisionPane;
import org.sightline.world.Scenario;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Tree;

/** State machines and behaviour trees, with the diagram in which they are watched and edited. */
public final class DecisionTopic implements Topic {
  private static final SideDiagram DIAGRAM =
      new SideDiagram() {
        @Override
        public Sketch sketch(Moment moment, Box frame, boolean asking) {
          return DecisionDiagram.of(moment, frame, asking);
        }

        @Override
        public boolean isEditor() {
          return true;
        }
      };

  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(
        ControllerMaker.of(Machine.class, (settings, spawn) -> StateMachine.of(settings)),
        ControllerMaker.of(Tree.class, (settings, spawn) -> BehaviourTree.of(settings)));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    if (pass == Pass.AREAS) {
      DecisionOverlay.sketch(sketch, moment);
      DecisionOverlay.distances(sketch, moment);
    }
  }

  @Override
  public Optional<SideDiagram> diagram(Scenario scenario) {
    boolean decides =
        scenario.tanks().stream().anyMatch(tank -> tank.behaviour() instanceof DecisionBehaviour);
    return decides && !scenario.compare() ? Optional.of(DIAGRAM) : Optional.empty();
  }

  @Override
  public Optional<Band> band(Controller.Mode mode) {
    return mode instanceof DecisionController.Entered state
        ? Optional.of(new Band(DecisionDiagram.stateRole(state.number()), true, state.name()))
        : Optional.empty();
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return ahead.isFirst() && ahead.from().watched() >= 0
        ? WhichState.after(ahead.run(), ahead.from(), ahead.lane())
        : Optional.empty();
  }

  @Override
  public void attach(Session session) {
    session.picture().setPane(DIAGRAM, new DecisionPane(session));
  }
}
