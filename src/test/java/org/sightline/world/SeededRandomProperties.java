package org.sightline.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SeededRandomProperties {
  @Property(seed = "17")
  void itDrawsWhatTheJdkDraws(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
    Random own = new SeededRandom(seed);
    Random jdk = new Random(seed);
    for (int draw = 0; draw < 20; draw++) {
      assertThat(own.nextInt(bound)).isEqualTo(jdk.nextInt(bound));
      assertThat(own.nextBoolean()).isEqualTo(jdk.nextBoolean());
    }
  }
}
