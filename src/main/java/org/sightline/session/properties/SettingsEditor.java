package org.sightline.session.properties;

import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sightline.session.document.Document;
import org.sightline.session.document.SelectedPart;
import org.sightline.world.Item;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Described;

/** Changes the settings of the one thing that it was made for, whatever is selected by now. */
public final class SettingsEditor {
  /** Makes a setting's new value from what the user gave, or says why it cannot. */
  public interface Entry {
    @Nullable Object value() throws Refusal;
  }

  /** A value that is still being typed, and the scenario that was shown at its last key. */
  private record Typed(FormField field, Entry entry, Scenario scenario) {}

  private final Document document;
  private final Consumer<String> report;

  /**
   * Whether the scenario that was being edited is still open. Typing must never reach the next
   * scenario.
   */
  private final BooleanSupplier stillOpen;

  private @Nullable String id;
  private @Nullable SelectedPart part;
  private boolean closed;
  private @Nullable Typed typed;

  /**
   * Makes an editor.
   *
   * @param id the item's id, or null for the scenario itself
   * @param report is told why a change was refused, or the empty string when a change is made
   */
  public SettingsEditor(Document document, @Nullable String id, Consumer<String> report) {
    this.document = document;
    this.id = id;
    this.report = report;
    stillOpen = document.stillOpen();
  }

  /**
   * Narrows the editor to a part of its item, such as one state of a machine, unless the part is
   * null.
   */
  public SettingsEditor narrowedTo(@Nullable SelectedPart selected) {
    part = selected;
    return this;
  }

  @Nullable SelectedPart part() {
    return part;
  }

  @Nullable String id() {
    return id;
  }

  void renamedTo(String name) {
    id = name;
  }

  /** From now on the editor changes nothing. */
  void close() {
    stopTyping();
    closed = true;
  }

  boolean isOpen() {
    return !closed && stillOpen.getAsBoolean();
  }

  Scenario scenario() {
    return document.scenario();
  }

  /** Returns the item, its part or the scenario; empty if the item is gone. */
  public Optional<? extends Described> subject() {
    SelectedPart narrowed = part;
    Optional<SelectedPart.Rows> rows =
        narrowed == null ? Optional.empty() : scenario().item(id).flatMap(narrowed::rowsIn);
    if (rows.isPresent()) {
      return rows;
    }
    return id == null ? Optional.of(scenario()) : scenario().item(id);
  }

  /** Returns the setting's value, which is also null if the subject no longer has that setting. */
  @Nullable Object valueOf(FormField field) {
    Described subject = holderOf(field);
    return subject == null ? null : field.valueIn(subject);
  }

  private @Nullable Described holderOf(FormField field) {
    return subject().filter(subject -> FormField.of(subject).contains(field)).orElse(null);
  }

  /** Notes a value that is still being typed, so that it counts as unsaved work. */
  void type(FormField field, Entry entry) {
    typed = new Typed(field, entry, scenario());
    document.type(
        scenario -> {
          Described subject = holderOf(field);
          try {
            return !isOpen() || subject == null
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
    if (isOpen() && subject != null) {
      Described changed = field.with(subject, Math.rint(value * 10) / 10);
      document.preview(
          scenario()
              .with(changed instanceof SelectedPart.Rows rows ? rows.item() : (Item) changed));
    }
  }

  public void drop(FormField field) {
    document.commit("change " + field.key().label().toLowerCase(Locale.ROOT));
  }

  void stopTyping() {
    if (typed != null) {
      typed = null;
      document.stopTyping();
    }
  }

  /** Makes an edit of what is being typed, unless another scenario is taking this one's place. */
  void finishTyping() {
    Typed last = typed;
    if (last != null && last.scenario().equals(scenario())) {
      change(last.field(), last.entry());
    }
  }

  /** Makes one undoable edit, or reports why not. */
  public void change(FormField field, Entry entry) {
    stopTyping();
    Described subject = holderOf(field);
    if (!isOpen() || subject == null) {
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
