package org.sightline.topic.decision.controller;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.files.ScenarioJson;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.behaviour.KeepDistance;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.behaviour.Wander;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.State;
import org.sightline.world.decision.Tree;
import org.sightline.world.format.BadInput;
import org.sightline.world.steering.Steer;

/** Machines and trees for tests: written as JSON with single quotes, or made from a seed. */
public final class DecisionFixtures {
  public static final String STAND = "{'type': 'stand'}";

  private DecisionFixtures() {}

  /** Tank t1 is at (48, 48), and player p1 200 px to its right. */
  public static Scenario with(String behaviour) throws BadInput {
    return ScenarioJson.read(
        "test.json",
        ("{'format': 1, 'tiles': ['..........', '..........', '..........', '.......###',"
             + " '.......#..'], 'players': [{'id': 'p1', 'at': [248, 48]}], 'tanks': [{'id': 't1',"
             + " 'at': [48, 48], 'behaviour': "
                + behaviour
                + "}]}")
            .replace('\'', '"'));
  }

  public static String tree(String root) {
    return "{'type': 'tree', 'root': " + root + "}";
  }

  /** As in "1 patrol". */
  public static List<String> entries(Played played, String tank) {
    return played.events(tank, EventType.ENTERED).stream()
        .map(event -> event.frame() + " " + event.details().get("state"))
        .toList();
  }

  static DecisionBehaviour random(Random random, Scenario map) {
    if (random.nextBoolean()) {
      return Tree.DEFAULTS.withRoot(node(random, map, 4));
    }
    int count = 1 + random.nextInt(4);
    return Machine.DEFAULTS.withStates(
        IntStream.range(0, count)
            .mapToObj(
                state ->
                    new State(
                        "s" + state,
                        activity(random, map),
                        Stream.generate(
                                () ->
                                    new State.Transition(
                                        condition(random, 2), "s" + random.nextInt(count)))
                            .limit(random.nextInt(3))
                            .toList()))
            .toList());
  }

  private static Node node(Random random, Scenario map, int depth) {
    NodeType type =
        List.of(NodeType.values()).get(depth == 0 ? 5 + random.nextInt(2) : random.nextInt(7));
    return switch (type) {
      case IF -> Node.of(condition(random, 2));
      case DO -> Node.of(activity(random, map));
      case INVERT -> Node.of(type, List.of(node(random, map, depth - 1)));
      case REPEAT, COOLDOWN ->
          Node.of(type, List.of(node(random, map, depth - 1))).withCount(random.nextInt(9));
      case SELECTOR, SEQUENCE ->
          Node.of(
                  type,
                  Stream.generate(() -> node(random, map, depth - 1))
                      .limit(random.nextInt(4))
                      .toList())
              .withMemory(random.nextBoolean());
    };
  }

  private static Condition condition(Random random, int depth) {
    ConditionType type = List.of(ConditionType.values()).get(random.nextInt(depth == 0 ? 7 : 10));
    return type.hasParts()
        ? Condition.of(
            type,
            Stream.generate(() -> condition(random, depth - 1))
                .limit(type == ConditionType.NOT ? 1 : 2)
                .toList())
        : Condition.of(type, type.hasAmount() ? random.nextInt(type.usual()) : 0);
  }

  private static Activity activity(Random random, Scenario map) {
    List<Activity> all =
        List.of(
            Stand.DEFAULTS,
            Wander.DEFAULTS,
            Direct.DEFAULTS,
            Direct.DEFAULTS.aimedAt(Maps.anywhere(random, map)),
            Pathfind.DEFAULTS,
            Circumnavigate.DEFAULTS,
            Steer.DEFAULTS,
            KeepDistance.DEFAULTS);
    return all.get(random.nextInt(all.size()));
  }
}
