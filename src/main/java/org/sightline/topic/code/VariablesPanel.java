package org.sightline.topic.code;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.variables.Variable;
import org.sightline.session.block.Block;
import org.sightline.session.block.Table;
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
  private static final List<Table.Column> COLUMNS =
      List.of(
          new Table.Column("Name", Table.Holds.NAMES),
          new Table.Column("Value", Table.Holds.LISTS));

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
      return tables(
          search.lines().variables(search.lineBy(shown.step()).getAsInt()), "Global variables");
    }
    return Fields.in(moment)
        .filter(fields -> !fields.rows().isEmpty())
        .map(fields -> tables(fields.rows(), "At the end of frame " + moment.frame()))
        .orElse(
            List.of(
                Block.text(
                    "Run your code and step into it. Its variables are then listed here, and drawn"
                        + " on the map.",
                    Tone.MUTED)));
  }

  /**
   * Makes a table for each function. The variables that belong to none come under the heading
   * {@code outside}.
   */
  private static List<Block> tables(List<Variable> variables, String outside) {
    Map<String, List<Table.Row>> byFunction = new LinkedHashMap<>();
    for (Variable variable : variables) {
      byFunction
          .computeIfAbsent(
              variable.function().isEmpty() ? outside : "In " + variable.function(),
              first -> new ArrayList<>())
          .add(
              new Table.Row(
                  () -> List.of(variable.name(), variable.value()),
                  variable.cell(),
                  variable.changed(),
                  () -> {}));
    }
    List<Block> blocks = new ArrayList<>();
    byFunction.forEach(
        (heading, rows) -> {
          blocks.add(Block.text(heading, Tone.HEADING));
          blocks.add(new Table("variables-" + blocks.size() / 2, heading, COLUMNS, rows, false));
        });
    return blocks;
  }
}
