package org.sightline.topic.code;

import java.util.ArrayList;
import java.util.List;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.variables.Variable;
import org.sightline.session.block.Block;
import org.sightline.session.block.Tone;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.world.Scenario;

/**
 * The Variables tab: the variables of a student's pathfinder at the line shown, or the fields of a
 * behaviour.
 */
record VariablesPanel(Debugger debugger) implements Panel {
  private static final int MOST_CHANGED = 2;

  @Override
  public Name name() {
    return new Name("variables", "Variables");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.MAIN.onlyIf(StudentTanks.anyIn(scenario));
  }

  @Override
  public List<Block> blocks() {
    Moment moment = debugger.moment();
    SearchMoment shown = moment.search();
    if (shown != null
        && shown.search() instanceof StudentSearch search
        && search.lineBy(shown.step()).isPresent()) {
      return listed(
          search.lines().variables(search.lineBy(shown.step()).getAsInt()), "Global variables");
    }
    return Fields.in(moment)
        .filter(fields -> !fields.rows().isEmpty())
        .map(fields -> listed(fields.rows(), "At the end of frame " + moment.frame()))
        .orElse(
            List.of(
                Block.text(
                    "Run your code and step into it. Its variables are then listed here, and drawn"
                        + " on the map.",
                    Tone.MUTED)));
  }

  /**
   * Lists the variables by function, after those that the line changed. The variables that belong
   * to no function come under {@code outside}.
   */
  private static List<Block> listed(List<Variable> variables, String outside) {
    List<Block> blocks = new ArrayList<>();
    variables.stream()
        .filter(Variable::changed)
        .limit(MOST_CHANGED)
        .forEach(variable -> blocks.add(line(variable, Tone.WARNING)));
    String function = null;
    for (Variable variable : variables) {
      if (!variable.function().equals(function)) {
        function = variable.function();
        blocks.add(Block.text(function.isEmpty() ? outside : "In " + function, Tone.HEADING));
      }
      blocks.add(line(variable, Tone.PLAIN));
    }
    return blocks;
  }

  private static Block line(Variable variable, Tone tone) {
    return new Block.Text("", variable.name() + " = " + variable.value(), tone, variable.cell());
  }
}
