package org.sightline.page.panes;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Fields;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Shell;
import org.sightline.session.Session;
import org.sightline.session.observe.Variable;
import org.sightline.session.properties.Changes;
import org.sightline.session.properties.FieldKind;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.Numbers;
import org.sightline.session.properties.SettingChoice;
import org.sightline.session.properties.SettingsEditor;

/** The settings of whatever is selected, or of the scenario itself when nothing is. */
final class PropertiesPane {
  private final Shell shell;

  /** The id of the setting in hand, under which its help or its refusal is shown. */
  private String inHand = "";

  private String refusal = "";

  PropertiesPane(Shell shell) {
    this.shell = shell;
    Variable<@Nullable String> selected = shell.session.selection().item();
    selected.onChange(() -> take(""));
    shell.session.selection().part().onChange(() -> take(""));
    shell
        .session
        .document()
        .current()
        .listen(
            (before, now) -> {
              refusal = "";
              Optional.ofNullable(selected.get())
                  .flatMap(id -> Changes.newName(before, now, id))
                  .ifPresent(selected::set);
            });
  }

  Tag tag() {
    Session session = shell.session;
    SettingsEditor form =
        new SettingsEditor(
                session.document(),
                SettingsEditor.subjectOf(
                    shell.scenario(), session.selection().item().get(), shell.moment().lane()),
                why -> refusal = why)
            .narrowedTo(session.selection().part().get());
    return Tag.of(
            "div",
            Tag.text("h2", form.heading()),
            Tag.when(form.id() == null, () -> Tag.text("p", form.advice()).style("muted")))
        .id("properties")
        .key(form.id() + " " + form.part())
        .add(FormField.of(form.subject().orElseThrow()).stream().map(field -> row(form, field)));
  }

  private void take(String id) {
    refusal = id.equals(inHand) ? refusal : "";
    inHand = id;
  }

  private Tag row(SettingsEditor form, FormField field) {
    boolean taken = field.id().equals(inHand);
    return Tag.div(
            "setting",
            Tag.text("span", field.key().label())
                .with("style", "--depth:" + field.indent())
                .with("title", field.summary() + ". " + form.helpFor(field)),
            control(form, field),
            Tag.text("span", FieldKind.of(field) == FieldKind.SUMMARY ? "" : field.key().unit())
                .style("muted"),
            Tag.when(
                taken,
                () ->
                    refusal.isEmpty()
                        ? Tag.text("p", field.summary() + ". " + form.helpFor(field)).style("muted")
                        : Tag.text("p", refusal)
                            .id("refusal")
                            .style("wrong")
                            .with("role", "alert")
                            .whenMade(Browser::scrollTo)))
        .key(field.id())
        // Not as the focus arrives, for then the rows would move between a press and its release.
        .on("click", event -> take(field.id()))
        .on("keyup", event -> take(field.id()));
  }

  private Tag control(SettingsEditor form, FormField field) {
    Object value = form.valueOf(field);
    String label = field.key().label();
    return switch (FieldKind.of(field)) {
      case CHOICE -> choice(form, field).id(field.id());
      case FLAG ->
          Tag.of("input")
              .id(field.id())
              .with("type", "checkbox")
              .with("aria-label", label)
              .checked(Objects.equals(value, true))
              .on("change", event -> change(form, field, () -> !Objects.equals(value, true)));
      case TEXT, NUMBER ->
          field.isDragged()
              ? Tag.div("pair", typed(form, field), slider(form, field))
              : typed(form, field);
      case ESTIMATE ->
          Tag.div("pair", choice(form, field).id(field.id() + "-names"), typed(form, field));
      case POINT -> value instanceof Point point ? point(form, field, point) : Tag.of("span");
      case ROUTE, SUMMARY -> Tag.text("span", FieldKind.text(value));
    };
  }

  private Tag choice(SettingsEditor form, FormField field) {
    List<SettingChoice> choices = SettingChoice.offered(field, form.scenario());
    Object value = form.valueOf(field);
    int chosen =
        IntStream.range(0, choices.size())
            .filter(i -> choices.get(i).is(value))
            .findFirst()
            .orElse(-1);
    return Tag.select(
        field.key().label(),
        choices.stream().map(SettingChoice::text).toList(),
        chosen,
        i -> change(form, field, choices.get(i)::value));
  }

  private Tag typed(SettingsEditor form, FormField field) {
    return input(
            field.key().label(),
            FieldKind.text(form.valueOf(field)),
            text -> change(form, field, FieldKind.entry(field, text)))
        .id(field.id())
        .with("placeholder", field.key().absent());
  }

  private static Tag slider(SettingsEditor form, FormField field) {
    return Tag.of("input")
        .id(field.id() + "-slider")
        .with("type", "range")
        .with("aria-label", field.key().label())
        .with("min", "" + field.key().min())
        .with("max", "" + field.key().max())
        .with("step", "0.1")
        .value(FieldKind.text(form.valueOf(field)))
        .on("input", event -> form.drag(field, Double.parseDouble(event.getTarget().getValue())))
        .on("change", event -> form.drop(field));
  }

  private Tag point(SettingsEditor form, FormField field, Point point) {
    String label = field.key().label();
    return Tag.div(
        "pair",
        input(
                label + " x",
                Numbers.text(point.x()),
                text -> change(form, field, () -> new Point(Numbers.parse(text, "px"), point.y())))
            .id(field.id() + "-x"),
        input(
                label + " y",
                Numbers.text(point.y()),
                text -> change(form, field, () -> new Point(point.x(), Numbers.parse(text, "px"))))
            .id(field.id() + "-y"));
  }

  private static Tag input(String label, String text, Consumer<String> take) {
    return Fields.of(text, take)
        .with("aria-label", label)
        .with("autocapitalize", "off")
        .with("enterkeyhint", "done");
  }

  private void change(SettingsEditor form, FormField field, SettingsEditor.Entry entry) {
    take(field.id());
    form.change(field, entry);
    if (!refusal.isEmpty()) {
      shell.session.frontEnd().notices().say(refusal);
    }
  }
}
