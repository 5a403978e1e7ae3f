package org.sightline.session.document;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.session.observe.Variable;
import org.sightline.world.Item;

/** What the user is pointing at, shared by the map and the panes beside it. */
public final class Selection {
  private final Document document;
  private final Variable<@Nullable String> item = new Variable<@Nullable String>(null);
  private final Variable<@Nullable Place> place = new Variable<@Nullable Place>(null);
  private final Variable<@Nullable Place> hovered = new Variable<@Nullable Place>(null);

  private final Variable<@Nullable SelectedPart> part = new Variable<@Nullable SelectedPart>(null);

  public Selection(Document document) {
    item.onChange(() -> part.set(null));
    this.document = document;
    document.loaded().onChange(this::clear);
  }

  /** The id of the selected item. After an undo it may name one that is gone. */
  public Variable<@Nullable String> item() {
    return item;
  }

  /** The part of the selected item that is selected in a diagram. */
  public Variable<@Nullable SelectedPart> part() {
    return part;
  }

  /** The selected item, as it now is. */
  public Optional<Item> selected() {
    return document.scenario().item(item.get());
  }

  /** The cell or node that was clicked for its history. */
  public Variable<@Nullable Place> place() {
    return place;
  }

  /** The cell or node under the pointer, on the map or in a table. */
  public Variable<@Nullable Place> hovered() {
    return hovered;
  }

  public void clear() {
    place.set(null);
    item.set(null);
  }
}
