package org.sightline.window.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.homework.CodeTask;

/** The rules of a pathfinder task. Each rule has two values, and may be left unset. */
final class RuleRows extends GridPane {
  private final CardParts parts;
  private final List<Consumer<ChosenRules>> shows = new ArrayList<>();

  RuleRows(CardParts parts) {
    this.parts = parts;
    setHgap(6);
    setVgap(4);
    addRule(
        "moves",
        "Moves",
        "four",
        "eight",
        (old, choice) ->
            new ChosenRules(valueOf(choice, 4, 8), old.cutsCorners(), old.diagonal(), old.costs()));
    addRule(
        "corners",
        "Corners",
        "cut",
        "not cut",
        (old, choice) ->
            new ChosenRules(
                old.moves(), valueOf(choice, true, false), old.diagonal(), old.costs()));
    addRule(
        "diagonal",
        "Diagonal",
        "1",
        "√2",
        (old, choice) ->
            new ChosenRules(
                old.moves(), old.cutsCorners(), valueOf(choice, 1.0, Rules.ROOT_TWO), old.costs()));
    addRule(
        "costs",
        "Costly ground",
        "yes",
        "no",
        (old, choice) ->
            new ChosenRules(
                old.moves(), old.cutsCorners(), old.diagonal(), valueOf(choice, true, false)));
  }

  /** Returns the value of a picker's choice. Choice 0 leaves the rule unset. */
  private static <T> @Nullable T valueOf(int choice, T first, T second) {
    if (choice == 0) {
      return null;
    }
    return choice == 1 ? first : second;
  }

  private void addRule(
      String name,
      String label,
      String first,
      String second,
      BiFunction<ChosenRules, Integer, ChosenRules> choose) {
    List<String> choices = List.of("not set", first, second);
    CardParts.Picker picker =
        parts.picker(
            name,
            "The task's rule: " + label,
            choices,
            picked ->
                parts.edit(
                    "set the rule",
                    old -> {
                      CodeTask code = (CodeTask) old;
                      return code.withRules(choose.apply(code.rules(), picked));
                    }));
    addRow(shows.size(), new Label(label), picker);
    // The choice that is in force is the choice that would change nothing.
    shows.add(
        rules ->
            IntStream.range(0, choices.size())
                .filter(choice -> choose.apply(rules, choice).equals(rules))
                .forEach(picker::showChoice));
  }

  void show(ChosenRules rules) {
    shows.forEach(show -> show.accept(rules));
  }
}
