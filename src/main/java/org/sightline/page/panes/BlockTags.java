package org.sightline.page.panes;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.Fields;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Shell;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Diagram;
import org.sightline.session.block.Form;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Variable;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/** Draws blocks and controls as elements of the page. */
public record BlockTags(Shell shell) implements Block.Drawer<Tag>, Control.Drawer<Tag> {
  /** No one reads further down a long table, and each row costs time at every step. */
  private static final int MOST_ROWS = 50;

  public Tag of(String id, List<Block> blocks) {
    return Tag.div("blocks").id(id).add(blocks.stream().map(block -> block.accept(this)));
  }

  @Override
  public Tag text(Block.Text text) {
    if (text.text().isEmpty()) {
      return Tag.NOTHING;
    }
    Tag tag =
        stressed(Tag.text(text.tone() == Tone.HEADING ? "h2" : "p", text.text()), text.tone());
    return pointingAt(text.place(), text.id().isEmpty() ? tag : tag.id(text.id()));
  }

  @Override
  public Tag line(Block.Line line) {
    return keptInView(
        stressed(Tag.button(line.text(), line.press()), line.tone()).style("line"), line.current());
  }

  @Override
  public Tag controls(Block.Controls row) {
    return Tag.div("buttons").add(row.controls().stream().map(control -> control.accept(this)));
  }

  @Override
  public Tag markdown(Block.Markdown markdown) {
    return new MarkdownTags(markdown.links())
        .of(markdown.text())
        .id(markdown.id())
        .style("markdown");
  }

  @Override
  public Tag table(Table table) {
    List<String> headings = table.columns().stream().map(Table.Column::heading).toList();
    if (table.hasLists()) {
      return Tag.div("stacked")
          .id(table.id())
          .add(table.rows().stream().map(row -> linked(stacked(headings, row.cells().get()), row)));
    }
    int unlisted = table.rows().size() - MOST_ROWS;
    return Tag.of(
        "div",
        Tag.of("table", Tag.row("th", headings))
            .id(table.id())
            .with("aria-label", table.name())
            .style("figures")
            .add(
                table.rows().stream()
                    .limit(MOST_ROWS)
                    .map(row -> linked(Tag.row("td", row.cells().get()), row))),
        Tag.when(unlisted > 0, () -> Tag.text("p", "and " + unlisted + " more").style("muted")));
  }

  /** Sets a row's cells one under another, since lists are too long for columns. */
  private static Tag stacked(List<String> headings, List<String> cells) {
    Tag row =
        Tag.of("div", Tag.text("b", cells.get(0) + ". " + headings.get(1) + ": " + cells.get(1)));
    for (int i = 2; i < cells.size(); i++) {
      row.add(
          Tag.text("span", headings.get(i)).style("muted"),
          Tag.text("span", Narration.unbreakable(cells.get(i))));
    }
    return row;
  }

  private Tag linked(Tag tag, Table.Row row) {
    boolean pointed = row.place() != null && Objects.equals(row.place(), hovered().get());
    return keptInView(
        pointingAt(row.place(), tag).style("pointed", pointed).onClick(row.press()), row.current());
  }

  @Override
  public Tag diagram(Diagram diagram) {
    Diagram.Pointing pointing = diagram.pointing();
    return CanvasSurface.diagram(diagram.name(), diagram.height(), shell.theme(), diagram.marks())
        .id(diagram.id())
        .on(
            "pointermove",
            event ->
                hovered()
                    .set(
                        pointing
                            .placeAt(Browser.boundsOf(event.getTarget()), Browser.pointOf(event))
                            .orElse(null)))
        .on("pointerleave", event -> hovered().set(null))
        .on(
            "click",
            event -> pointing.click(Browser.boundsOf(event.getTarget()), Browser.pointOf(event)));
  }

  @Override
  public Tag button(Control.Button button) {
    Tag tag =
        stressed(Tag.button(button.label(), button.press()), button.tone())
            .id(button.id())
            .enabled(button.enabled());
    Optional.ofNullable(button.down()).ifPresent(tag::pressed);
    return button.help().isEmpty() ? tag : tag.with("title", button.help());
  }

  @Override
  public Tag check(Control.Check check) {
    return Tag.checkbox(check.label(), check.on(), check.flip()).id(check.id());
  }

  @Override
  public Tag menu(Control.Menu menu) {
    List<Control.Choice> choices = menu.choices();
    return Tag.select(
            menu.label(),
            choices.stream().map(Control.Choice::label).toList(),
            -1,
            i -> choices.get(i).pick().run())
        .id(menu.id())
        .enabled(!choices.isEmpty());
  }

  @Override
  public Tag form(Form form) {
    return Tag.of("div")
        .id(form.id())
        .add(
            form.rows().stream()
                .map(
                    row ->
                        Tag.div(
                            "setting",
                            Tag.text("span", row.label()),
                            Tag.div("pair")
                                .add(row.controls().stream().map(control -> control.accept(this))),
                            Tag.text("span", row.aside()).style("muted"))));
  }

  @Override
  public Tag select(Control.Select select) {
    List<Control.Choice> choices = select.choices();
    return Tag.select(
            select.label(),
            choices.stream().map(Control.Choice::label).toList(),
            select.chosen(),
            i -> choices.get(i).pick().run())
        .id(select.id());
  }

  @Override
  public Tag field(Control.Field field) {
    Tag box =
        field.size().hasSeveralLines()
            ? Tag.of("textarea")
                .style(Fields.APPLIED_ON_LEAVING)
                .value(field.text())
                .on("change", event -> field.take().accept(event.getTarget().getValue()))
            : Fields.of(field.text(), field.take())
                .with("autocapitalize", "off")
                .with("enterkeyhint", "done");
    if (field.size() == Control.Field.Size.DOCUMENT) {
      box.whenMade(Dom::focus);
    }
    return box.id(field.id())
        .with("aria-label", field.label())
        .with("placeholder", field.example())
        .on("input", event -> field.typing().accept(event.getTarget().getValue()));
  }

  private static Tag stressed(Tag tag, Tone tone) {
    return tag.style(Settings.spelling(tone), tone != Tone.PLAIN);
  }

  /**
   * The marker is new each time that another part becomes current, and so scrolls to that part
   * once.
   */
  private static Tag keptInView(Tag tag, boolean current) {
    return tag.with("aria-current", "" + current)
        .add(
            Tag.when(
                current,
                () ->
                    Tag.of("i")
                        .whenMade(
                            marker ->
                                Browser.scrollTo(
                                    requireNonNull(marker.closest("[aria-current]"))))));
  }

  /** Lights a place on the map while the pointer is on a part. */
  private Tag pointingAt(@Nullable Place place, Tag part) {
    return place == null
        ? part
        : part.on("pointerenter", event -> hovered().set(place))
            .on("pointerleave", event -> hovered().set(null));
  }

  private Variable<@Nullable Place> hovered() {
    return shell.session.selection().hovered();
  }
}
