package org.sightline.window.homework;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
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

  /** One of a rule's values, with the words for it. */
  private record Option<T>(String words, T value) {}

  RuleRows(CardParts parts) {
    this.parts = parts;
    setHgap(6);
    setVgap(4);
    addRule(
        "moves",
        "Moves",
        List.of(new Option<>("four", 4), new Option<>("eight", 8)),
        ChosenRules::moves,
        (old, value) -> new ChosenRules(value, old.cutsCorners(), old.diagonal(), old.costs()));
    addRule(
        "corners",
        "Corners",
        List.of(new Option<>("cut", true), new Option<>("not cut", false)),
        ChosenRules::cutsCorners,
        (old, value) -> new ChosenRules(old.moves(), value, old.diagonal(), old.costs()));
    addRule(
        "diagonal",
        "Diagonal",
        List.of(new Option<>("1", 1.0), new Option<>("√2", Rules.ROOT_TWO)),
        ChosenRules::diagonal,
        (old, value) -> new ChosenRules(old.moves(), old.cutsCorners(), value, old.costs()));
    addRule(
        "costs",
        "Costly ground",
        List.of(new Option<>("yes", true), new Option<>("no", false)),
        ChosenRules::costs,
        (old, value) -> new ChosenRules(old.moves(), old.cutsCorners(), old.diagonal(), value));
  }

  private <T> void addRule(
      String name,
      String label,
      List<Option<T>> options,
      Function<ChosenRules, @Nullable T> get,
      BiFunction<ChosenRules, @Nullable T, ChosenRules> set) {
    List<@Nullable T> values = Arrays.asList(null, options.get(0).value(), options.get(1).value());
    CardParts.Picker picker =
        parts.picker(
            name,
            "The task's rule: " + label,
            List.of("not set", options.get(0).words(), options.get(1).words()),
            picked ->
                parts.edit(
                    "set the rule",
                    old -> {
                      CodeTask code = (CodeTask) old;
                      return code.withRules(set.apply(code.rules(), values.get(picked)));
                    }));
    addRow(shows.size(), new Label(label), picker);
    shows.add(rules -> picker.showChoice(values.indexOf(get.apply(rules))));
  }

  void show(ChosenRules rules) {
    shows.forEach(show -> show.accept(rules));
  }
}
