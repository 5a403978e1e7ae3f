package org.sightline.topic.squad.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Diagram;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.panes.Panel;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;

/**
 * The costs of the paths in hand, and the constraints that they keep. It also has the planner's
 * diagram, if that is not beside the map.
 */
record PlanPanel(Session session) implements Panel {
  private static final double HEIGHT = 250;
  private static final int MOST_CONSTRAINTS = 12;

  @Override
  public Name name() {
    return new Name("plan", "Plan");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.MAIN.onlyIf(
        scenario.tanks().stream()
            .flatMap(tank -> tank.behaviour().andParts().stream())
            .anyMatch(Cooperate.class::isInstance));
  }

  @Override
  public List<Block> blocks() {
    PlanMoment plan = PlanMoment.of(session.debugger().moment()).orElse(null);
    if (plan == null) {
      return List.of(
          Block.text(
              "Watch a tank that cooperates, and step on until its squad plans.", Tone.MUTED));
    }
    List<Block> blocks = new ArrayList<>();
    InHand inHand = InHand.of(plan);
    blocks.add(
        Block.text("The planner is " + plan.algorithm().phrase() + ". " + summary(plan, inHand))
            .withId("plan-summary"));
    if (!Planning.hasDiagramBeside(session.document().scenario())) {
      blocks.add(diagram());
    }
    inHand.constraints().stream()
        .limit(MOST_CONSTRAINTS)
        .forEach(
            each ->
                blocks.add(
                    Block.text(each.describe(plan.agents()) + ".")
                        .pointingAt(plan.cell(each.cell()))));
    if (inHand.constraints().size() > MOST_CONSTRAINTS) {
      blocks.add(
          Block.text(
              "These are the newest of " + inHand.constraints().size() + " constraints.",
              Tone.MUTED));
    }
    blocks.add(costs(plan, inHand));
    return blocks;
  }

  private Diagram diagram() {
    PlanPane pane = new PlanPane(session);
    return new Diagram(
        "plan-diagram",
        "How the planner got here",
        HEIGHT,
        frame -> pane.sketch(frame, 0).marks(),
        new Diagram.Pointing() {
          @Override
          public void click(Box frame, Point at) {
            pane.sketch(frame, 0);
            pane.click(at);
          }
        });
  }

  private static String summary(PlanMoment plan, InHand inHand) {
    Agents agents = plan.agents();
    long alone = IntStream.range(0, agents.count()).mapToLong(agents::costAlone).sum();
    String bound =
        Narration.fill(
            "Alone, the tanks would need {0} in all, and no plan can cost less.", Facts.of(alone));
    boolean allArrive =
        IntStream.range(0, agents.count())
            .allMatch(agent -> arrival(plan, inHand, agent).isPresent());
    if (!allArrive) {
      return bound;
    }
    List<TimedPath> paths = List.copyOf(inHand.paths().values());
    return Narration.fill(
            "The sum of costs is {0}, and the last tank arrives at t = {1}. ",
            Facts.of(TimedPath.sumOfCosts(paths), TimedPath.makespan(paths)))
        + bound;
  }

  /** Returns an agent's path, if it has one that ends at its goal. */
  private static Optional<TimedPath> arrival(PlanMoment plan, InHand inHand, int agent) {
    return Optional.ofNullable(inHand.paths().get(agent))
        .filter(path -> path.at(path.cost()) == plan.agents().goal(agent));
  }

  private static Table costs(PlanMoment plan, InHand inHand) {
    Agents agents = plan.agents();
    List<Table.Row> rows =
        IntStream.range(0, agents.count())
            .mapToObj(
                agent -> {
                  Optional<TimedPath> path = arrival(plan, inHand, agent);
                  return new Table.Row(
                      () ->
                          List.of(
                              agents.name(agent),
                              Integer.toString(agents.costAlone(agent)),
                              path.map(own -> Integer.toString(own.cost())).orElse("–"),
                              path.map(own -> Integer.toString(own.waits())).orElse("–")),
                      plan.cell(agents.goal(agent)),
                      false,
                      () -> {});
                })
            .toList();
    return new Table(
        "plan-costs",
        "The cost of each tank's path",
        Table.figures(List.of("Tank", "Alone", "Arrives", "Waits")),
        rows,
        rows.size() > 40);
  }
}
