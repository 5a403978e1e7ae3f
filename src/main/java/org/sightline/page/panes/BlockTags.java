package org.sightline.page.panes;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.Fields;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.PageView;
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
public record BlockTags(PageView page) implements Block.Drawer<Tag>, Control.Drawer<Tag> {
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
    Tag tag =
        Tag.div(row.stacked() ? "choices" : "buttons")
            .add(row.controls().stream().map(control -> control.accept(this)));
    return row.id().isEmpty() ? tag : tag.id(row.id());
  }

  @Override
  public Tag markdown(Block.Markdown markdown) {
    return new MarkdownTags(markdown.links())
        .of(markdown.text())
        .id(markdown.id())
        .style("markdown");
  }

  @Override
  public Tag scrolling(Block.Scrolling part) {
    return of(part.id(), part.blocks()).scrolling(part.name());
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
    return CanvasSurface.diagram(
            diagram.name(), diagram.height(), page.theme(), diagram.marks(), diagram.viewport())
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
    return button.help().isEmpty()
        ? tag
        : tag.with("title", button.help()).with("aria-label", button.spokenName());
  }

  @Override
  public Tag check(Control.Check check) {
    Tag tag =
        check.label().isEmpty()
            ? Tag.of("input")
                .with("type", "checkbox")
                .checked(check.on())
                .on("change", event -> check.flip().run())
            : Tag.checkbox(check.label(), check.on(), check.flip());
    return tag.id(check.id());
  }

  @Override
  public Tag menu(Control.Menu menu) {
    return select(new Control.Select(menu.id(), menu.label(), menu.choices(), -1))
        .with("title", menu.help())
        .style("arrow-only", menu.label().isEmpty())
        .enabled(!menu.choices().isEmpty());
  }

  @Override
  public Tag form(Form form) {
    Form.Guide guide = form.guide();
    Tag tag = Tag.div("form").id(form.id()).key(form.identity());
    if (guide == null) {
      return tag.add(form.rows().stream().map(this::row));
    }
    return tag.add(
            text(Block.text(guide.heading(), Tone.HEADING)),
            text(Block.text(guide.advice(), Tone.MUTED)))
        .add(form.rows().stream().map(row -> guided(row, guide)));
  }

  private Tag row(Form.Row row) {
    return Tag.div(
            "setting",
            Tag.text("span", row.label()).with("style", "--depth:" + row.indent()),
            Tag.of("span")
                .style("pair")
                .add(row.controls().stream().map(control -> inRow(control, row))),
            Tag.text("span", row.aside()).style("muted"))
        .key(row.id());
  }

  private Tag inRow(Control control, Form.Row row) {
    Tag tag = control.accept(this);
    return control.label().isEmpty() ? tag.with("aria-label", row.label()) : tag;
  }

  /** Under the row in hand stands its help, or else the reason why its value was refused. */
  private Tag guided(Form.Row row, Form.Guide guide) {
    String help = row.help().summary() + ". " + row.help().sentence();
    Tag note =
        guide.refusal().isEmpty()
            ? Tag.text("p", help).style("muted")
            : Tag.text("p", guide.refusal())
                .id("refusal")
                .style("wrong")
                .with("role", "alert")
                .whenMade(Browser::scrollTo);
    // A row is not taken as the focus arrives, or the rows would move between a press and its
    // release.
    return row(row)
        .with("title", help)
        .add(Tag.when(row.id().equals(guide.inHand()), () -> note))
        .on("click", event -> guide.takeInHand().accept(row.id()))
        .on("keyup", event -> guide.takeInHand().accept(row.id()));
  }

  @Override
  public Tag select(Control.Select select) {
    List<Control.Choice> choices = select.choices();
    return Tag.select(
            select.label(),
            IntStream.range(0, choices.size())
                .mapToObj(i -> textOf(choices.get(i), i == select.chosen()))
                .toList(),
            select.chosen(),
            i -> choices.get(i).pick().run())
        .style("explained", select.hasLines())
        .id(select.id());
  }

  /** A closed list shows the chosen entry's text, and has no room for that entry's line. */
  private static String textOf(Control.Choice choice, boolean chosen) {
    return chosen || choice.line().isEmpty()
        ? choice.label()
        : choice.label() + " — " + choice.line();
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
                .with("inputmode", field.size() == Control.Field.Size.DIGITS ? "decimal" : "text")
                .with("enterkeyhint", "done");
    if (field.size() == Control.Field.Size.DOCUMENT) {
      box.whenMade(Dom::focus);
    }
    return box.id(field.id())
        .with("aria-label", field.label())
        .with("placeholder", field.example())
        .on("input", event -> field.typing().accept(event.getTarget().getValue()))
        // Escape has put the old text back by now, which is no input event.
        .on(
            "keydown",
            event -> {
              if (Objects.equals(event.getKey(), "Escape") && event.getTarget().matches("input")) {
                field.typing().accept(field.text());
              }
            });
  }

  @Override
  public Tag slider(Control.Slider slider) {
    return Tag.of("input")
        .id(slider.id())
        .with("type", "range")
        .with("aria-label", slider.label())
        .with("min", "" + slider.min())
        .with("max", "" + slider.max())
        .with("step", "0.1")
        .value(Settings.plain(slider.value()))
        .on(
            "input",
            event -> slider.drag().accept(Double.parseDouble(event.getTarget().getValue())))
        .on("change", event -> slider.drop().run());
  }

  @Override
  public Tag words(Control.Words words) {
    return stressed(Tag.text("span", words.label()), words.tone()).id(words.id());
  }

  private static Tag stressed(Tag tag, Tone tone) {
    return tag.style(Settings.spelling(tone), tone != Tone.PLAIN);
  }

  /**
   * Scrolls to a part once, when it becomes current. An empty marker is made at that time, and does
   * the scrolling.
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
    return page.session.selection().hovered();
  }
}
