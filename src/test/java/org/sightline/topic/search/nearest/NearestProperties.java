package org.sightline.topic.search.nearest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;

class NearestProperties {
  @Property(seed = "32", tries = 60)
  void everyTankComesToRestAndHitsNothing(@ForAll long seed) {
    Random random = new Random(seed);
    Scenario map =
        Maps.withStars(random, Maps.withBlock(Maps.noise(random, 12, 8, 0.1), 6, 0, 1, 8), 1);
    Pathfind settings = NearestTest.everyWay().toList().get(random.nextInt(10));
    Scenario scenario =
        Maps.chase(
            map, Maps.whereItFits(random, map, 14), Maps.whereItFits(random, map, 14), settings);
    Played played = Played.of(scenario, 6000).checkMotion();
    assertThat(played.last().settled()).isTrue();
    assertThat(played.events("t1", EventType.STUCK)).isEmpty();
  }
}
