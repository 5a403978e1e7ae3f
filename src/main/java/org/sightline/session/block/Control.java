package org.sightline.session.block;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Something that can be pressed or picked from, in a row of a panel or over the map. */
public sealed interface Control {
  /** Draws each kind of control. A front end that lacks a kind does not compile. */
  interface Drawer<T> {
    T button(Button button);

    T check(Check check);

    T menu(Menu menu);

    T select(Select select);

    T field(Field field);
  }

  <T> T accept(Drawer<T> drawer);

  /** What tests and style sheets find the control by. */
  String id();

  String label();

  /**
   * A button.
   *
   * @param down whether it is the chosen one of several; null for a button that does not stay down
   * @param help what a tooltip says, or empty
   */
  record Button(
      String id,
      String label,
      Runnable press,
      boolean enabled,
      @Nullable Boolean down,
      Tone tone,
      String help)
      implements Control {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.button(this);
    }

    public Button enabledIf(boolean possible) {
      return new Button(id, label, press, possible, down, tone, help);
    }

    public Button downIf(boolean chosen) {
      return new Button(id, label, press, enabled, chosen, tone, help);
    }

    public Button withTone(Tone stress) {
      return new Button(id, label, press, enabled, down, stress, help);
    }

    public Button withHelp(String tip) {
      return new Button(id, label, press, enabled, down, tone, tip);
    }
  }

  /** A box that is ticked or not. */
  record Check(String id, String label, boolean on, Runnable flip) implements Control {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.check(this);
    }
  }

  /** A button that opens a list of choices. With none, it is disabled. */
  record Menu(String id, String label, List<Choice> choices) implements Control {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.menu(this);
    }
  }

  /**
   * A list that shows which of its choices is {@code chosen}. Only a screen reader says its label.
   */
  record Select(String id, String label, List<Choice> choices, int chosen) implements Control {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.select(this);
    }
  }

  /**
   * A box to type in. Only a screen reader says its label.
   *
   * @param text what it shows; typing under way survives unless this changes
   * @param take is given what was typed, on Enter or when the focus leaves; Escape drops it
   * @param typing is given the text after each key
   * @param example what it shows while it is empty
   */
  record Field(
      String id,
      String label,
      String text,
      Size size,
      Consumer<String> take,
      Consumer<String> typing,
      String example)
      implements Control {
    /** How much is typed in a field. In one of several lines, Enter begins a new line. */
    public enum Size {
      NUMBER,
      LINE,
      SEVERAL_LINES,
      /** Several lines that have a panel to themselves. The field takes the focus as it appears. */
      DOCUMENT;

      public boolean hasSeveralLines() {
        return this == SEVERAL_LINES || this == DOCUMENT;
      }
    }

    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.field(this);
    }

    public Field sized(Size room) {
      return new Field(id, label, text, room, take, typing, example);
    }

    public Field whileTyping(Consumer<String> watcher) {
      return new Field(id, label, text, size, take, watcher, example);
    }

    public Field withExample(String sample) {
      return new Field(id, label, text, size, take, typing, sample);
    }
  }

  /** One entry of a menu or a list. */
  record Choice(String label, Runnable pick) {}

  static Button button(String id, String label, Runnable press) {
    return new Button(id, label, press, true, null, Tone.PLAIN, "");
  }

  static Field field(String id, String label, String text, Consumer<String> take) {
    return new Field(id, label, text, Field.Size.LINE, take, typed -> {}, "");
  }
}
