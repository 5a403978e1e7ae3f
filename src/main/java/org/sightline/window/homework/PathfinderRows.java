package org.sightline.window.homework;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.Task;
import org.sightline.session.edit.EditRefused;
import org.sightline.window.block.TypedField;
import org.sightline.window.shell.Paragraph;
import org.sightline.world.behaviour.Algorithm;

/** The rules and the cases of a pathfinder task. */
final class PathfinderRows extends TaskRows {
  private final CardParts parts;
  private final RuleRows rules;
  private final List<Consumer<@Nullable Integer>> limits = new ArrayList<>();

  PathfinderRows(CardParts parts, CodeTask task) {
    this.parts = parts;
    rules = new RuleRows(parts);
    getChildren().add(rules);
    IntStream.range(0, task.cases().size()).forEach(i -> addCase(i, task.cases().get(i)));
    getChildren()
        .add(
            parts.button(
                "add-case",
                "Add the open map as a case",
                "The search from its first tank to its first player, beside the usual 1,400 maps",
                () ->
                    parts.addOpen(
                        "add the case",
                        (map, stem) -> parts.open().draft().addingCase(parts.index(), map, stem))));
  }

  @Override
  List<?> layoutOf(Task task) {
    return ((CodeTask) task).cases().stream().map(each -> each.withLimit(null)).toList();
  }

  @Override
  void show(Task task) {
    CodeTask code = (CodeTask) task;
    rules.show(code.rules());
    for (int i = 0; i < limits.size(); i++) {
      limits.get(i).accept(code.cases().get(i).mostExpansions());
    }
  }

  private void addCase(int number, CodeTask.Case shown) {
    TypedField limit =
        parts.field(
            "limit-" + (number + 1),
            "The most expansions before the goal",
            typed ->
                editCases(
                    "set the limit",
                    cases -> cases.set(number, cases.get(number).withLimit(limitIn(typed)))));
    limit.setPromptText("any");
    limit.setPrefColumnCount(4);
    int fewest = shown.expandedBy(Algorithm.ASTAR);
    int most = shown.mostExpandedByAStar();
    String usual =
        "Before the goal, A* expands "
            + fewest
            + " here (up to "
            + most
            + " if h is the straight line), and Dijkstra "
            + shown.expandedBy(Algorithm.DIJKSTRA)
            + ".";
    Label counts = new Paragraph("", usual);
    String warned = usual + " Warning: a correct A* may go over this limit.";
    limits.add(
        now -> {
          limit.show(Objects.toString(now, ""));
          counts.setText(now != null && now < most ? warned : usual);
        });
    counts.getStyleClass().addAll(Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    getChildren()
        .addAll(
            parts.link(shown.name(), shown.file()),
            CardParts.row(
                new Label("At most"),
                limit,
                new Label("expansions"),
                parts.button(
                    "remove-" + (number + 1),
                    "✕",
                    "Remove the case",
                    () -> editCases("remove the case", cases -> cases.remove(number)))),
            counts);
  }

  private static @Nullable Integer limitIn(String typed) {
    int number = NumberUtils.toInt(typed.strip(), 0);
    if (number < 1 && !typed.isBlank()) {
      throw new EditRefused("it is a whole number from 1, or nothing");
    }
    return typed.isBlank() ? null : number;
  }

  private void editCases(String name, Consumer<List<CodeTask.Case>> change) {
    parts.edit(
        name,
        old -> {
          List<CodeTask.Case> cases = new ArrayList<>(((CodeTask) old).cases());
          change.accept(cases);
          return ((CodeTask) old).withCases(cases);
        });
  }
}
