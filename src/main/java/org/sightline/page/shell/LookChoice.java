package org.sightline.page.shell;

import org.sightline.page.dom.Browser;
import org.sightline.scene.Theme;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Variable;
import org.sightline.world.setting.Settings;

/**
 * The page's theme: the one that its export or the reader's system chose, or else the plain look.
 */
public final class LookChoice {
  private final Variable<Boolean> plain = new Variable<>(false);
  private Theme usual = Theme.LIGHT;

  LookChoice(Runnable redraw) {
    plain.onChange(
        () -> {
          dress();
          redraw.run();
        });
  }

  /** Returns the menu's switch for the plain look. */
  public Command command() {
    return Command.toggle("plain-look", "Plain look", plain);
  }

  Theme theme() {
    if (plain.get()) {
      return Theme.PLAIN;
    }
    return usual == Theme.PLAIN ? Theme.LIGHT : usual;
  }

  /** A page that was exported in the plain look begins with the switch on. */
  void setUsual(Theme theme) {
    if (theme != usual) {
      usual = theme;
      plain.set(plain.get() || theme == Theme.PLAIN);
      dress();
    }
  }

  private void dress() {
    Browser.showTheme(Settings.spelling(theme()));
  }
}
