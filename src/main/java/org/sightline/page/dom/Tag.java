package org.sightline.page.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An element as it should be; {@link Patcher} makes the document so. Text can only become a text
 * node or an attribute's value, and never markup.
 */
public final class Tag {
  /**
   * Holds the place of a part that is not shown, so that the parts after it keep their elements.
   */
  public static final Tag NOTHING = plain("");

  final String name;
  final Map<String, String> attributes = new LinkedHashMap<>();
  final Map<String, Consumer<DomEvent>> handlers = new HashMap<>();
  final List<Tag> children = new ArrayList<>();
  @Nullable Object key;
  @Nullable String value;
  @Nullable Boolean checked;
  @Nullable Consumer<Dom> whenMade;
  @Nullable Consumer<Dom> whenShown;

  private Tag(String name) {
    this.name = name;
  }

  public static Tag of(String name, Tag... children) {
    return new Tag(name).add(children);
  }

  public static Tag div(String classes, Tag... children) {
    return of("div", children).style(classes);
  }

  public static Tag text(String name, String text) {
    return of(name, plain(text));
  }

  public static Tag plain(String text) {
    return new Tag("").value(text);
  }

  public static Tag button(String text, Runnable action) {
    return text("button", text).with("type", "button").onClick(action);
  }

  public static Tag checkbox(String text, boolean on, Runnable flip) {
    return of(
            "label",
            of("input").with("type", "checkbox").checked(on).on("change", event -> flip.run()),
            plain(text))
        .style("check");
  }

  /** A list to pick from. With a {@code chosen} of -1 it is a menu, which shows its name. */
  public static Tag select(String name, List<String> choices, int chosen, IntConsumer choose) {
    return of(
            "select",
            when(chosen < 0, () -> text("option", name).with("value", "-1").flag("hidden", true)))
        .add(
            IntStream.range(0, choices.size())
                .mapToObj(i -> text("option", choices.get(i)).with("value", "" + i)))
        .with("aria-label", name)
        .value("" + chosen)
        .on(
            "keydown",
            event -> {
              // An arrow would take a closed menu's first entry unseen. Space, or Alt with an
              // arrow, opens the menu.
              if (chosen < 0
                  && !event.isAltKey()
                  && String.valueOf(event.getKey()).startsWith("Arrow")) {
                event.preventDefault();
              }
            })
        .on("change", event -> choose.accept(Integer.parseInt(event.getTarget().getValue())));
  }

  public static Tag row(String cell, List<String> texts) {
    return of("tr").add(texts.stream().map(text -> text(cell, text)));
  }

  public static Tag when(boolean shown, Supplier<Tag> part) {
    return shown ? part.get() : NOTHING;
  }

  public Tag add(Tag... more) {
    children.addAll(List.of(more));
    return this;
  }

  public Tag add(Stream<Tag> more) {
    more.forEach(children::add);
    return this;
  }

  public Tag with(String attribute, String text) {
    attributes.put(attribute, text);
    return this;
  }

  public Tag flag(String attribute, boolean on) {
    return on ? with(attribute, "") : this;
  }

  public Tag id(String id) {
    return key(id).with("id", id);
  }

  /**
   * Sets the key. A tag whose key has changed gets a new element, and the old one is not reused.
   */
  public Tag key(Object identity) {
    key = identity;
    return this;
  }

  public Tag style(String classes) {
    attributes.merge("class", classes, (old, more) -> old + " " + more);
    return this;
  }

  public Tag style(String classes, boolean on) {
    return on ? style(classes) : this;
  }

  /** Names a control that has no text of its own. */
  public Tag named(String text) {
    return with("aria-label", text).with("title", text);
  }

  public Tag pressed(boolean down) {
    return with("aria-pressed", "" + down);
  }

  public Tag enabled(boolean on) {
    return flag("disabled", !on);
  }

  /** Makes this part scroll, by the keyboard too. */
  public Tag scrolling(String label) {
    return style("scrolls").with("tabindex", "0").with("role", "group").with("aria-label", label);
  }

  public Tag value(String text) {
    value = text;
    return this;
  }

  public Tag checked(boolean on) {
    checked = on;
    return this;
  }

  public Tag on(String type, Consumer<DomEvent> handler) {
    handlers.put(type, handler);
    return this;
  }

  public Tag onClick(Runnable action) {
    return on("click", event -> action.run());
  }

  /** Calls back once, when the tag's element has been added to the document. */
  public Tag whenMade(Consumer<Dom> action) {
    whenMade = action;
    return this;
  }

  /** Calls back after each update of the document. */
  public Tag whenShown(Consumer<Dom> action) {
    whenShown = action;
    return this;
  }
}
