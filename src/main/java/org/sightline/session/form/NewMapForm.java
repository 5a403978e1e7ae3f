package org.sightline.session.form;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sightline.session.block.Block;
import org.sightline.session.block.Form;
import org.sightline.session.edit.Blank;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** Asks how large a new, empty map should be. */
public final class NewMapForm extends DialogForm {
  private final MapSize size;
  private final Consumer<Scenario> open;

  public NewMapForm(int mostTiles, Consumer<Scenario> open) {
    super("new", "New map", "Create");
    this.open = open;
    size = new MapSize(Blank.MAP.scenario().tiles(), 1, mostTiles);
  }

  @Override
  public List<Block> blocks() {
    return List.of(new Form("new-rows", size.rowsIn(this)));
  }

  @Override
  Optional<String> refusal() {
    return size.refusal();
  }

  @Override
  void accept() {
    open.accept(
        Scenario.of(Tiles.filled(size.width().value(), size.height().value(), Tiles.GROUND)));
  }
}
