package org.sightline.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import org.apache.commons.lang3.StringUtils;
import org.sightline.files.AtomicFile;
import org.sightline.scene.Theme;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Variable;
import org.sightline.session.view.MapPicture;
import org.sightline.window.shell.Commands;
import org.sightline.world.format.NamedValues;
import org.sightline.world.setting.Settings;

/** The theme and the size of type. The theme is remembered from run to run. */
final class Appearance {
  private static final double LARGE_LABELS = 1.3;
  private static final String STORE = "theme.txt";

  private final Variable<Boolean> large = new Variable<>(false);
  private final List<MenuItem> items = new ArrayList<>();

  Appearance(
      Commands commands, ObjectProperty<Theme> theme, MapPicture picture, Parent root, Path home) {

    ToggleGroup themes = new ToggleGroup();
    items.add(
        commands
            .add(Command.toggle("large-type", "Large type", large).withKeys("Shortcut+Shift+L"))
            .menuItem());
    items.add(new SeparatorMenuItem());
    theme.set(remembered(home));
    for (Theme each : Theme.values()) {
      RadioMenuItem item =
          new RadioMenuItem(
              StringUtils.capitalize(Settings.spelling(each).replace('-', ' ')) + " theme");
      item.setToggleGroup(themes);
      item.setSelected(each == theme.get());
      item.setOnAction(event -> theme.set(each));
      theme.addListener((value, before, now) -> item.setSelected(now == each));
      items.add(item);
    }
    List<Theme> all = List.of(Theme.values());
    Runnable next = () -> theme.set(all.get((all.indexOf(theme.get()) + 1) % all.size()));
    items.add(commands.add("Next theme", next).keys("Shortcut+T").menuItem());
    theme.addListener(
        (value, before, now) -> {
          dress(root, now);
          AtomicFile.remember(home.resolve(STORE), Settings.spelling(now));
        });
    large.listen(
        (before, now) -> {
          root.pseudoClassStateChanged(PseudoClass.getPseudoClass("large"), now);
          picture.magnify(now ? LARGE_LABELS : 1);
        });
    dress(root, theme.get());
  }

  Variable<Boolean> large() {
    return large;
  }

  List<MenuItem> menuItems() {
    return items;
  }

  /**
   * Sets the remembered theme. Call it before making any control, which would otherwise load
   * JavaFX's own look for nothing.
   */
  static void prepare(Path home) {
    style(remembered(home));
  }

  private static Theme remembered(Path home) {
    try {
      return NamedValues.find(Files.readString(home.resolve(STORE)), List.of(Theme.values()))
          .orElse(Theme.LIGHT);
    } catch (IOException noneYet) {
      return Theme.LIGHT;
    }
  }

  private static void style(Theme theme) {
    Application.setUserAgentStylesheet(
        (theme.isDark() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
  }

  private static void dress(Parent root, Theme theme) {
    style(theme);
    root.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("high-contrast"), theme == Theme.HIGH_CONTRAST);
  }
}
