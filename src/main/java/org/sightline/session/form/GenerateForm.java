package org.sightline.session.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.edit.Generator;
import org.sightline.session.tools.EditActions;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Settings;

/** Asks for the kind, size and seed of a generated map. */
public final class GenerateForm extends DialogForm {
  /** Rolled seeds are short enough to read out to a class. */
  private static final int ROLLED_SEEDS = 10_000;

  private final EditActions actions;
  private final Scenario scenario;
  private final MapSize size;
  private final WholeNumber seed;
  private Generator kind = Generator.MAZE;

  public GenerateForm(EditActions actions, int mostTiles) {
    super("map", "Generate map", "Generate");
    this.actions = actions;
    scenario = actions.settled();
    size = new MapSize(scenario.tiles(), Generator.SMALLEST, mostTiles);
    seed = new WholeNumber("seed", "Seed", scenario.seed(), Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  @Override
  public List<Block> blocks() {
    List<Form.Row> rows = new ArrayList<>();
    rows.add(new Form.Row("Kind", Stream.of(Generator.values()).map(this::button).toList(), ""));
    rows.addAll(size.rowsIn(this));
    rows.add(
        Form.Row.of(
            seed.label(),
            seed.fieldIn(this),
            Control.button("roll-seed", "Roll", this::roll).withHelp("Roll a new seed")));
    return List.of(new Form("map-rows", rows));
  }

  private Control button(Generator each) {
    return Control.button("generate-" + Settings.spelling(each), each.label(), () -> kind = each)
        .downIf(each == kind);
  }

  private void roll() {
    // Stepping round the circle of seeds never lands on the seed that is already there.
    long old = seed.refusal().isEmpty() ? seed.value() : 0;
    long step = 1L + new Random().nextInt(ROLLED_SEEDS - 1);
    seed.text().set(String.valueOf(Math.floorMod(old + step, (long) ROLLED_SEEDS)));
  }

  @Override
  Optional<String> refusal() {
    return size.refusal().or(seed::refusal);
  }

  @Override
  String summary() {
    return kind.summary(scenario);
  }

  @Override
  void accept() {
    actions.remake(
        "generate map",
        now -> kind.replaceMap(now, size.width().value(), size.height().value(), seed.value()));
  }
}
