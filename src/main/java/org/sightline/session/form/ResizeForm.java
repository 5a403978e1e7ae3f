package org.sightline.session.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.block.Tone;
import org.sightline.session.edit.Anchor;
import org.sightline.session.edit.Phrases;
import org.sightline.session.edit.Resize;
import org.sightline.session.tools.EditActions;
import org.sightline.trace.Narration;
import org.sightline.world.Item;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Settings;

/** Asks for a map's new size and anchor, and says what would be dropped. */
public final class ResizeForm extends DialogForm {
  private final EditActions actions;
  private final Scenario scenario;
  private final MapSize size;
  private Anchor anchor = Anchor.TOP_LEFT;

  public ResizeForm(EditActions actions, int mostTiles) {
    super("map", "Resize map", "Resize");
    this.actions = actions;
    scenario = actions.settled();
    size = new MapSize(scenario.tiles(), 1, mostTiles);
  }

  @Override
  public List<Block> blocks() {
    List<Form.Row> rows = new ArrayList<>(size.rowsIn(this));
    rows.addAll(List.of(anchors("Anchor", 0), anchors("", 1), anchors("", 2)));
    return List.of(
        new Form("resize-rows", rows),
        Block.text("The anchor is the part that stays put.", Tone.MUTED));
  }

  private Form.Row anchors(String label, int row) {
    return new Form.Row(
        label,
        Stream.of(Anchor.values()).filter(each -> each.row() == row).map(this::button).toList(),
        "");
  }

  private Control button(Anchor each) {
    String name = Settings.spelling(each);
    return Control.button(
            "anchor-" + name, StringUtils.capitalize(name.replace('-', ' ')), () -> anchor = each)
        .downIf(each == anchor);
  }

  private Resize resize(Scenario before) {
    return new Resize(before, size.width().value(), size.height().value(), anchor);
  }

  @Override
  Optional<String> refusal() {
    return size.refusal();
  }

  @Override
  String summary() {
    Resize resize = resize(scenario);
    List<String> cut = new ArrayList<>();
    if (resize.width() < scenario.tiles().width()) {
      cut.add(Narration.count(scenario.tiles().width() - resize.width(), "column"));
    }
    if (resize.height() < scenario.tiles().height()) {
      cut.add(Narration.count(scenario.tiles().height() - resize.height(), "row"));
    }
    if (cut.isEmpty()) {
      return "Nothing is dropped. New tiles are plain ground.";
    }
    List<Item> dropped = resize.dropped();
    List<PaintedPath> shortened = resize.shortened();
    return "Drops "
        + Phrases.list(cut)
        + (dropped.isEmpty() ? "." : ", with " + Phrases.items(dropped) + ".")
        + (shortened.isEmpty() ? "" : " Shortens " + Phrases.items(shortened) + ".");
  }

  @Override
  void accept() {
    actions.remake("resize map", now -> resize(now).after());
  }
}
