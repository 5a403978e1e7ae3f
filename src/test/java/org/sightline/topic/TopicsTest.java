package org.sightline.topic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.course.lesson.snapshot.RoleNames;
import org.sightline.scene.Layer;
import org.sightline.scene.Role;
import org.sightline.world.LayerId;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;

class TopicsTest {
  static Stream<Behaviour> behaviours() {
    return Stream.concat(
        Stream.of(BehaviourType.values()).map(BehaviourType::defaults),
        Stream.of(Over.values()).map(Pathfind.DEFAULTS::withOver));
  }

  @ParameterizedTest
  @MethodSource("behaviours")
  void exactlyOneTopicRunsEachBehaviour(Behaviour settings) {
    assertThat(Topics.ALL.controllers().makers())
        .filteredOn(maker -> maker.makes(settings))
        .hasSize(1);
  }

  @Test
  void everyPackageUnderTopicIsInTheList() throws IOException {
    Path sources = Path.of("src/main/java");
    Path topics = sources.resolve("org/sightline/topic");
    // A package inside a topic is a topic of its own only if it has a class named as one.
    try (Stream<Path> files = Files.walk(topics)) {
      assertThat(Topics.ALL.list())
          .map(topic -> sources.resolve(topic.getClass().getPackageName().replace('.', '/')))
          .containsExactlyInAnyOrderElementsOf(
              files
                  .filter(
                      file ->
                          file.toString().endsWith("Topic.java")
                              || (Files.isDirectory(file) && file.getParent().equals(topics)))
                  .map(file -> Files.isDirectory(file) ? file : file.getParent())
                  .distinct()
                  .toList());
    }
  }

  @Test
  void everyNameOfALayerIsDescribedOnce() {
    assertThat(RoleNames.all().stream().map(Role::layer).filter(Objects::nonNull).distinct())
        .map(Layer::id)
        .containsExactlyInAnyOrder(LayerId.values());
  }
}
