package org.sightline.session.block;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that can be pressed or picked from, in a row of a panel or over the map. */
public sealed interface Control {
  /** Draws each kind of control. A front end that lacks a kind does not compile. */
  interface Drawer<T> {
    T button(Button button);

    T check(Check check);

    T menu(Menu menu);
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

  /** One entry of a menu. */
  record Choice(String label, Runnable pick) {}

  static Button button(String id, String label, Runnable press) {
    return new Button(id, label, press, true, null, Tone.PLAIN, "");
  }
}
