package org.sightline.course.code;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.session.block.Control;

/**
 * The controls of the Code tab that choose which function is called, by which rules it is judged,
 * and on which map.
 */
final class CallingChoices {
  private static final List<ChosenRules> USUAL_CHOICES =
      List.of(
          ChosenRules.NONE,
          new ChosenRules(4, null, null, false),
          new ChosenRules(4, null, null, true),
          new ChosenRules(8, false, Rules.ROOT_TWO, false),
          new ChosenRules(8, false, Rules.ROOT_TWO, true),
          new ChosenRules(8, true, Rules.ROOT_TWO, false),
          new ChosenRules(8, true, 1.0, false));

  private CallingChoices() {}

  static List<Control> of(CodeRunner runner, Fit fit) {
    Prober.Wishes wishes = runner.wishes();
    List<Control> controls = new ArrayList<>();
    if (!fit.functions().isEmpty()) {
      controls.add(
          new Control.Menu(
              "function",
              "Function",
              fit.functions().stream()
                  .map(
                      name ->
                          new Control.Choice(
                              name, () -> runner.rerun(new Prober.Wishes(wishes.rules(), name))))
                  .toList(),
              "Call another function of the file"));
    }
    String usual = fit.isOnGrid() ? "Sightline's rules" : "Its own rules";
    controls.add(
        new Control.Menu(
            "rules",
            "Rules",
            USUAL_CHOICES.stream()
                .map(
                    rules ->
                        new Control.Choice(
                            StringUtils.defaultIfEmpty(
                                StringUtils.capitalize(rules.words()), usual),
                            () -> runner.rerun(new Prober.Wishes(rules, wishes.function()))))
                .toList(),
            "Judge it by other rules"));
    TestCase own = fit.ownSearch();
    if (own != null) {
      controls.add(
          Control.button("own-map", "Its own map", () -> runner.runOn(own))
              .withHelp("Run it on the map that is in the file"));
    }
    return controls;
  }
}
