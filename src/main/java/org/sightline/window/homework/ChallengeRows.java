package org.sightline.window.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.check.challenge.ChallengeScenario.Goal;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.Task;
import org.sightline.session.edit.EditRefused;
import org.sightline.window.block.TypedField;
import org.sightline.window.shell.Paragraph;

/**
 * What a built-in challenge demands, or else the teacher's scenarios with their goals and limits.
 */
final class ChallengeRows extends TaskRows {
  private static final List<Goal> GOALS = List.of(Goal.values());

  private final CardParts parts;
  private final List<Consumer<ChallengeScenario>> shows = new ArrayList<>();

  ChallengeRows(CardParts parts, CodeTask task) {
    this.parts = parts;
    if (task.challenge() instanceof Challenge builtIn) {
      String demand = "On " + Challenge.MAPS + " maps, the tank must " + builtIn.demand() + ".";
      getChildren().add(new Paragraph("", demand));
      return;
    }
    for (int i = 0; i < task.scenarios().size(); i++) {
      addScenario(i, task.scenarios().get(i).file());
    }
    getChildren()
        .add(
            parts.button(
                "add-scenario",
                "Add the open scenario",
                "Its my-code tanks will run the student's behaviour",
                () ->
                    parts.addOpen(
                        "add the scenario",
                        (scenario, stem) ->
                            parts.open().draft().addingScenario(parts.index(), scenario, stem))));
  }

  @Override
  List<?> layoutOf(Task task) {
    CodeTask code = (CodeTask) task;
    return code.challenge() instanceof Challenge builtIn
        ? List.of(builtIn)
        : code.scenarios().stream().map(ChallengeScenario::file).toList();
  }

  @Override
  void show(Task task) {
    for (int i = 0; i < shows.size(); i++) {
      shows.get(i).accept(((CodeTask) task).scenarios().get(i));
    }
  }

  private void addScenario(int number, String file) {
    CardParts.Picker goal =
        parts.picker(
            "goal-" + (number + 1),
            "What the student's tanks must do",
            GOALS.stream().map(each -> StringUtils.capitalize(each.words())).toList(),
            picked -> editOne("set the goal", number, old -> old.withGoal(GOALS.get(picked))));
    TypedField frames =
        parts.field(
            "frames-" + (number + 1),
            "The limit in frames",
            typed ->
                editOne(
                    "set the limit",
                    number,
                    old -> old.withFrames(NumberUtils.toInt(typed.strip().replace(",", ""), 0))));
    frames.setPrefColumnCount(3);
    frames.setMinWidth(USE_PREF_SIZE);
    shows.add(
        now -> {
          goal.showChoice(GOALS.indexOf(now.goal()));
          frames.show(String.valueOf(now.frames()));
        });
    Button remove =
        parts.button(
            "remove-" + (number + 1),
            "✕",
            "Remove the scenario",
            () -> parts.edit("remove the scenario", old -> without((CodeTask) old, number)));
    getChildren()
        .addAll(
            CardParts.row(parts.link(file, file), remove),
            CardParts.row(goal, whole("within"), frames, whole("frames")));
  }

  /** Makes a label that a narrow tab does not cut short. */
  private static Label whole(String text) {
    Label label = new Label(text);
    label.setMinWidth(USE_PREF_SIZE);
    return label;
  }

  private void editOne(String name, int number, UnaryOperator<ChallengeScenario> change) {
    parts.open().change(name, parts.open().draft().changingScenario(parts.index(), number, change));
  }

  private static Task without(CodeTask task, int number) {
    if (task.scenarios().size() == 1) {
      throw new EditRefused("a challenge needs a scenario, so add another first");
    }
    List<ChallengeScenario> scenarios = new ArrayList<>(task.scenarios());
    scenarios.remove(number);
    return task.withScenarios(scenarios);
  }
}
