package org.sightline.session.block;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A part of a row in a panel, or a button over the map. Most controls take input. */
public sealed interface Control {
  /** Draws each kind of control. A front end that lacks a kind does not compile. */
  interface Drawer<T> {
    T button(Button button);

    T check(Check check);

    T menu(Menu menu);

    T select(Select select);

    T field(Field field);

    T slider(Slider slider);

    T words(Words words);
  }

  <T> T accept(Drawer<T> drawer);

  /** What tests and style sheets find the control by. */
  String id();

  String label();

  /**
   * A button.
   *
   * @param down whether the button is the chosen one of several; null for a button that does not
   *     stay down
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

    /**
     * What a screen reader says. A button that shows one symbol, such as ×, is called by its help.
     */
    public String spokenName() {
      return label.length() == 1 && !help.isEmpty() ? help : label;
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

  /** A button that opens a list of choices. A menu with no choices is disabled. */
  record Menu(String id, String label, List<Choice> choices, String help) implements Control {
    public Menu(String id, String label, List<Choice> choices) {
      this(id, label, choices, "");
    }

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

    public boolean hasLines() {
      return choices.stream().anyMatch(choice -> !choice.line().isEmpty());
    }
  }

  /**
   * A box to type in. Only a screen reader says its label.
   *
   * @param text what the box shows; typing under way survives unless this text changes
   * @param take is given what was typed, on Enter or when the focus leaves; Escape drops it
   * @param typing is given the text after each key
   * @param example what the box shows while it is empty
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
    /** How much is typed in a field. In a field of several lines, Enter begins a new line. */
    public enum Size {
      NUMBER,
      /** A short number with no sign, for which a phone shows its keypad. */
      DIGITS,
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

  /**
   * A thumb that is dragged along a range. Only a screen reader says its label.
   *
   * @param drag is given each value that the thumb passes
   * @param drop is run when the thumb is let go
   */
  record Slider(
      String id,
      String label,
      double min,
      double max,
      double value,
      DoubleConsumer drag,
      Runnable drop)
      implements Control {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.slider(this);
    }
  }

  /** A few words between other controls, such as the "x" before a field. */
  record Words(String id, String label, Tone tone) implements Control {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.words(this);
    }
  }

  /**
   * One entry of a menu or a list. Its {@code line} explains it while the list is open, and may be
   * empty.
   */
  record Choice(String label, String line, Runnable pick) {
    public Choice(String label, Runnable pick) {
      this(label, "", pick);
    }
  }

  static Button button(String id, String label, Runnable press) {
    return new Button(id, label, press, true, null, Tone.PLAIN, "");
  }

  static Field field(String id, String label, String text, Consumer<String> take) {
    return new Field(id, label, text, Field.Size.LINE, take, typed -> {}, "");
  }
}
