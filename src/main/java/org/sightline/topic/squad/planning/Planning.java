package org.sightline.topic.squad.planning;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.mapf.cbs.Conflict;
import org.sightline.algorithm.mapf.cbs.Constraint;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.Session;
import org.sightline.session.panes.Panel;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;

/** What the squad topic shows and asks while a planner runs. */
public final class Planning {
  /** A larger squad needs all the room for its map. */
  private static final int MOST_BESIDE_A_DIAGRAM = 100;

  private static final SideDiagram DIAGRAM =
      (moment, frame, asking) -> new PlanDiagram(moment, frame).sketch();

  private Planning() {}

  public static void sketch(Pass pass, Sketch sketch, Moment moment) {
    PlanMoment plan =
        pass == Pass.REASONING || pass == Pass.TOP
            ? PlanMoment.underWayIn(moment).orElse(null)
            : null;
    if (plan == null) {
      return;
    }
    PlanOverlay overlay =
        plan.algorithm() == MapfAlgorithm.LACAM
            ? new PushOverlay(sketch, plan)
            : new PathsOverlay(sketch, plan);
    if (pass == Pass.REASONING) {
      overlay.underBodies();
    } else {
      overlay.overBodies();
    }
  }

  public static Optional<Moment> supposed(Moment moment) {
    return PlanMoment.underWayIn(moment)
        .filter(plan -> plan.algorithm() == MapfAlgorithm.LACAM)
        .map(Posing::of);
  }

  /** Returns the cell that a planner's step is about. */
  public static Optional<Point> focus(Moment moment) {
    return PlanMoment.underWayIn(moment)
        .map(
            plan -> {
              if (plan.step().subject(Cell.class).isPresent()) {
                return moment.scenario().centreOf(plan.step().subject(Cell.class).orElseThrow());
              }
              if (plan.algorithm() == MapfAlgorithm.LACAM) {
                return plan.centre(PushOverlay.configuration(plan).cell(plan.watchedAgent()));
              }
              InHand inHand = InHand.of(plan);
              Conflict picked = inHand.picked();
              List<Constraint> about = picked == null ? inHand.constraints() : picked.parts();
              return plan.centre(
                  about.isEmpty()
                      ? plan.agents().start(inHand.concerned().get(0))
                      : about.get(0).cell());
            });
  }

  public static Optional<SideDiagram> diagram(Scenario scenario) {
    return hasDiagramBeside(scenario) ? Optional.of(DIAGRAM) : Optional.empty();
  }

  /** A squad that chases plans again and again, so there the map matters more than any one plan. */
  static boolean hasDiagramBeside(Scenario scenario) {
    long withGoals =
        scenario.tanks().stream()
            .filter(
                tank -> tank.behaviour() instanceof Cooperate settings && settings.goal() != null)
            .count();
    return withGoals > 0 && withGoals <= MOST_BESIDE_A_DIAGRAM;
  }

  public static Panel panel(Session session) {
    return new PlanPanel(session);
  }

  public static void attach(Session session) {
    session.picture().setPane(DIAGRAM, new PlanPane(session));
  }

  public static Optional<Prediction> question(Lookahead ahead) {
    return ahead.aboutSearch(
        RecordedPlan.class,
        (first, plan) ->
            switch (plan.settings().algorithm()) {
              case COOPERATIVE -> WhenArrives.in(ahead, first, plan);
              case CBS -> NextNode.in(ahead, first, plan);
              case LACAM -> PushedTo.in(ahead, first, plan);
            });
  }
}
