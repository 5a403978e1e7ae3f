package org.sightline.session.document;

import java.util.Optional;
import org.sightline.world.Item;
import org.sightline.world.setting.Described;

/**
 * A part of the selected item that is selected in its turn, such as one state of a tank's machine.
 */
public interface SelectedPart {
  /** The part's settings, as rows of the Properties panel. */
  interface Rows extends Described {
    String heading();

    /** The whole item, with whatever has been changed in these rows. */
    Item item();
  }

  /** Returns the part's settings; empty if the item no longer has the part, as after an undo. */
  Optional<Rows> rowsIn(Item item);

  /** Deletes the part, if its item can do without it. */
  void delete(Edits edits);
}
