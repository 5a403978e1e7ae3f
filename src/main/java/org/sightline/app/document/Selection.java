package org.sightline.app.document;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;

/** What the user is pointing at, shared by the map and the panes beside it. */
public final class Selection {
  private final ObjectProperty<@Nullable String> item = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Cell> cell = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Cell> hovered = new SimpleObjectProperty<>();

  /** The id of the selected item. After an undo it may name one that is gone. */
  public ObjectProperty<@Nullable String> item() {
    return item;
  }

  /** The cell that was clicked for its history. */
  public ObjectProperty<@Nullable Cell> cell() {
    return cell;
  }

  /** The cell under the pointer, on the map or in a table. */
  public ObjectProperty<@Nullable Cell> hovered() {
    return hovered;
  }
}
