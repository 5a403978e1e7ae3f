package org.sightline.topic.decision.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.files.ScenarioJson;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.topic.decision.DecisionProgress;
import org.sightline.topic.decision.WhyNot;
import org.sightline.world.Scenario;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;

class DecisionProperties {
  private static Scenario scenario(long seed) {
    Random random = new Random(seed);
    Scenario map = Maps.withBlock(Maps.empty(12, 8), 5, 2, 1, 4).withCollide(random.nextBoolean());
    return Maps.chase(
        map,
        Maps.centre(1 + random.nextInt(3), 3),
        Maps.centre(7, random.nextInt(8)),
        DecisionFixtures.random(random, map));
  }

  @Property(tries = 150, seed = "21")
  void anyMachineOrTreeIsSavedWholeAndKeepsTheRulesOfMotion(@ForAll long seed) throws BadInput {
    Scenario scenario = scenario(seed);
    assertThat(ScenarioJson.read("saved", ScenarioWriter.text(scenario))).isEqualTo(scenario);
    Played.of(scenario, 150).checkMotion();
  }

  @Property(tries = 100, seed = "21")
  void aRunThatHasEndedWouldNeverChangeAgain(@ForAll long seed) {
    Scenario scenario = scenario(seed);
    World world = Played.of(scenario, 300).last();
    Simulator simulator = Topics.ALL.simulator(scenario);
    for (int more = world.settled() ? 200 : 0; more > 0; more--) {
      Body before = world.tanks().get(0).body();
      world = simulator.next(world);
      assertThat(world.tanks().get(0).body()).isEqualTo(before);
      assertThat(world.events()).noneMatch(event -> event.type() == EventType.ENTERED);
    }
  }

  @Property(tries = 100, seed = "21")
  void everyPartSaysWhyItDidNotRun(@ForAll long seed) {
    Scenario scenario = scenario(seed);
    Moment moment =
        Topics.ALL.debug(scenario).at(Position.endOf(1 + Math.floorMod(seed, 90)), "t1");
    DecisionProgress decision = DecisionProgress.ofFrame(moment);
    List<String> sentences =
        scenario.tanks().get(0).behaviour() instanceof Tree tree
            ? IntStream.range(0, tree.outline().size())
                .mapToObj(node -> WhyNot.of(tree.outline(), node, decision))
                .toList()
            : IntStream.range(0, ((Machine) scenario.tanks().get(0).behaviour()).states().size())
                .mapToObj(
                    state ->
                        WhyNot.of(
                            MachineCode.chartOf((Machine) scenario.tanks().get(0).behaviour()),
                            Part.of(state),
                            decision))
                .toList();
    assertThat(sentences)
        .isNotEmpty()
        .allMatch(sentence -> sentence.matches("[A-Z].*\\.") && !sentence.contains("null"));
  }
}
