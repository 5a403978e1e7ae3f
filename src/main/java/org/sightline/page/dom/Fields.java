package org.sightline.page.dom;

import java.util.function.Consumer;

/** Text fields whose text is applied by Enter or by leaving them, and dropped by Esc. */
public final class Fields {
  /** The style class of such a field, or of a form of them. */
  public static final String APPLIED_ON_LEAVING = "applied-on-leaving";

  private Fields() {}

  /** A field that shows {@code text}, and hands over any other text that is typed in it. */
  public static Tag of(String text, Consumer<String> take) {
    Consumer<DomEvent> apply =
        event -> {
          if (!event.getTarget().getValue().equals(event.getTarget().getDefaultValue())) {
            take.accept(event.getTarget().getValue());
          }
        };
    // A field drops line breaks, and what it drops must not count as typing.
    String shown = text.replace('\n', ' ').replace('\r', ' ');
    return Tag.of("input")
        .style(APPLIED_ON_LEAVING)
        .with("type", "text")
        .with("autocomplete", "off")
        .with("value", shown)
        .value(shown)
        .on("change", apply)
        .on("blur", apply);
  }

  /** On an iPhone a tap on a button leaves the focus where it was, so a click takes it away. */
  public static void listen() {
    Browser.listen(
        "click",
        event -> {
          Dom button = event.getTarget().closest("button, a");
          if (button != null && button.closest("." + APPLIED_ON_LEAVING) == null) {
            leave();
          }
        });
  }

  /** Applies what is being typed in the field that has the focus. */
  public static void leave() {
    if (Browser.focused().closest("." + APPLIED_ON_LEAVING) != null) {
      Browser.focused().blur();
    }
  }

  /** Drops what is being typed in the field that has the focus. */
  public static void cancel() {
    Dom field = Browser.focused();
    if (field.matches("input." + APPLIED_ON_LEAVING)) {
      field.setValue(field.getDefaultValue());
    }
  }
}
