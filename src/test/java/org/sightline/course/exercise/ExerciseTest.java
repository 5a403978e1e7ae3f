package org.sightline.course.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.course.lesson.Bundled;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;

class ExerciseTest {
  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void everyStudentGetsADifferentSmallSearch(Algorithm algorithm) throws NoExercise {
    Scenario source =
        Maps.chase(
            Maps.noise(new Random(3), 20, 12, 0.2),
            Maps.centre(0, 0),
            Maps.centre(1, 1),
            Pathfind.DEFAULTS.withAlgorithm(algorithm));
    List<Exercise> exercises = Exercise.of(source, 5, 40, Set.of());
    assertThat(exercises).extracting(Exercise::scenario).hasSize(40).doesNotHaveDuplicates();
    assertThat(Exercise.of(source, 5, 3, Set.of()))
        .extracting(Exercise::scenario)
        .isEqualTo(exercises.stream().limit(3).map(Exercise::scenario).toList());
    for (Exercise exercise : exercises) {
      GridQuery query = exercise.search().onGrid();
      assertThat(exercise.search().result().expanded()).isBetween(6, 10);
      if (query.caveat().isEmpty()) {
        assertThat(exercise.search().result().cost())
            .isCloseTo(
                Oracles.cheapest(exercise.scenario().tiles(), query.start(), query.goal(), 8),
                within(1e-9));
      }
    }
  }

  @Test
  void aMapOfNothingButWallsStillGivesSome() throws NoExercise {
    assertThat(Exercise.of(Scenario.of(Tiles.filled(30, 30, Tiles.WALL)), 1, 2, Set.of()))
        .hasSize(2);
  }

  @Test
  void mostSheetsFromTheAStarLessonMakeACellCheaper() throws NoExercise {
    assertThat(Exercise.of(Bundled.lesson("a-star"), 1, 40, Set.of()))
        .filteredOn(
            exercise ->
                IntStream.range(0, exercise.search().size())
                    .anyMatch(
                        step ->
                            exercise
                                .search()
                                .step(step)
                                .narration()
                                .contains("is cheaper through")))
        .hasSizeGreaterThan(20);
  }
}
