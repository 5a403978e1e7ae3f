package org.sightline.session.properties;

import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sightline.session.document.Document;
import org.sightline.session.document.SelectedPart;
import org.sightline.world.GraphSearch;
import org.sightline.world.Item;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.setting.Described;

/** Ties editors to the one thing that they were made for, whatever is selected by now. */
public final class SettingsEditor {
  /** Makes a setting's new value from what the user gave, or says why it cannot. */
  public interface Entry {
    @Nullable Object value() throws Refusal;
  }

  private final Document document;
  private final Consumer<String> report;

  /** Which load of the document it was made for: typing must never reach the next scenario. */
  private final BooleanSupplier stillOpen;

  private @Nullable String id;
  private @Nullable SelectedPart part;
  private boolean closed;

  /**
   * Makes a form.
   *
   * @param id the item's, or null for the scenario itself
   * @param report told why a change was refused, or the empty string when one is made
   */
  public SettingsEditor(Document document, @Nullable String id, Consumer<String> report) {
    this.document = document;
    this.id = id;
    this.report = report;
    stillOpen = document.stillOpen();
  }

  /**
   * Whose settings to show: the selected item's, or null for the scenario's. A graph's watched
   * search has no body to click on, so it stands in.
   */
  public static @Nullable String subjectOf(
      Scenario scenario, @Nullable String selected, String watched) {
    return scenario
        .item(selected)
        .or(() -> scenario.item(watched).filter(GraphSearch.class::isInstance))
        .map(Item::id)
        .orElse(null);
  }

  /** Makes it the form of one part of its tank's machine or tree, if one is given. */
  public SettingsEditor narrowedTo(@Nullable SelectedPart selected) {
    part = selected;
    return this;
  }

  public @Nullable SelectedPart part() {
    return part;
  }

  /** As in "The tank t1". */
  public String heading() {
    if (subject().orElse(null) instanceof SelectedPart.Rows rows) {
      return rows.heading();
    }
    return subject().orElse(null) instanceof Item item
        ? "The "
            + item.recordType().noun()
            + (item.recordType().noun().endsWith(item.id()) ? "" : " " + item.id())
        : "The scenario";
  }

  public String advice() {
    return id == null
        ? "Select something on the map to see its settings."
        : "Point at a setting to read what it does.";
  }

  public String helpFor(FormField field) {
    String help = field.key().help();
    if (valueOf(field) instanceof Behaviour behaviour) {
      return help + " " + behaviour.type().help();
    }
    return field.is("tileSize") ? help + " Everything keeps its place on the grid." : help;
  }

  public @Nullable String id() {
    return id;
  }

  public void renamedTo(String name) {
    id = name;
  }

  /** From now on its editors change nothing. */
  public void close() {
    closed = true;
  }

  public Scenario scenario() {
    return document.scenario();
  }

  /** The item or the scenario; empty if the item is gone. */
  public Optional<? extends Described> subject() {
    SelectedPart narrowed = part;
    Optional<SelectedPart.Rows> rows =
        narrowed == null ? Optional.empty() : scenario().item(id).flatMap(narrowed::rowsIn);
    if (rows.isPresent()) {
      return rows;
    }
    return id == null ? Optional.of(scenario()) : scenario().item(id);
  }

  /** The setting's value; null too if the subject no longer has that setting. */
  public @Nullable Object valueOf(FormField field) {
    Described subject = holderOf(field);
    return subject == null ? null : field.valueIn(subject);
  }

  private @Nullable Described holderOf(FormField field) {
    return subject().filter(subject -> FormField.of(subject).contains(field)).orElse(null);
  }

  /** Notes a value that is still being typed. */
  public void type(FormField field, Entry entry) {
    document.type(
        scenario -> {
          Described subject = holderOf(field);
          try {
            return closed || subject == null
                ? scenario
                : Changes.apply(scenario, subject, field, entry.value());
          } catch (Refusal unfinished) {
            return scenario;
          }
        });
  }

  /** Shows a value while its slider is held. {@link #drop} makes the drag one edit. */
  public void drag(FormField field, double value) {
    Described subject = holderOf(field);
    if (!closed && stillOpen.getAsBoolean() && subject != null) {
      Described changed = field.with(subject, Math.rint(value * 10) / 10);
      document.preview(
          scenario()
              .with(changed instanceof SelectedPart.Rows rows ? rows.item() : (Item) changed));
    }
  }

  public void drop(FormField field) {
    document.commit("change " + field.key().label().toLowerCase(Locale.ROOT));
  }

  public void stopTyping() {
    document.stopTyping();
  }

  /** Makes one undoable edit, or reports why not. */
  public void change(FormField field, Entry entry) {
    stopTyping();
    Described subject = holderOf(field);
    if (closed || !stillOpen.getAsBoolean() || subject == null) {
      return;
    }
    String label = field.key().label();
    try {
      Scenario changed = Changes.apply(scenario(), subject, field, entry.value());
      String name = field.is("id") ? "rename" : "change " + label.toLowerCase(Locale.ROOT);
      Optional<Problem> problem = document.edit(name, changed);
      if (problem.isPresent()) {
        throw new Refusal(problem.get().cause());
      }
      report.accept("");
    } catch (Refusal refusal) {
      report.accept(label + " is unchanged: " + refusal.why() + ".");
    }
  }
}
