package org.sightline.topic.decision.editor;

import java.util.Optional;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.session.document.SelectedPart;
import org.sightline.world.Item;
import org.sightline.world.Tank;
import org.sightline.world.decision.Part;

/** The state, transition or node that is selected in a diagram. */
public record DiagramPart(Part part) implements SelectedPart {
  @Override
  public Optional<Rows> rowsIn(Item item) {
    return item instanceof Tank tank && part.isIn(tank.behaviour())
        ? Optional.of(new PartRows(tank, part))
        : Optional.empty();
  }

  @Override
  public void delete(Edits edits) {
    if (edits.selected().orElse(null) instanceof Tank tank && part.isIn(tank.behaviour())) {
      Control.Button delete = new DiagramButtons(edits, tank).delete(part);
      if (delete.enabled()) {
        delete.press().run();
      }
    }
  }
}
