package org.sightline.page.shell;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.DomEvent;

/**
 * Turns a browser's keys into the names in {@link Action}, and those into what a reader is shown.
 */
public final class KeyNames {
  private static final Map<String, String> NAMES =
      Map.of(
          " ",
          "Space",
          "PageDown",
          "Page Down",
          "PageUp",
          "Page Up",
          "Escape",
          "Esc",
          "[",
          "Open Bracket",
          "]",
          "Close Bracket",
          "=",
          "Equals",
          "+",
          "Plus",
          "-",
          "Minus");
  private static final Map<String, String> SIGNS =
      Map.of(
          "Left",
          "←",
          "Right",
          "→",
          "Up",
          "↑",
          "Down",
          "↓",
          "Open Bracket",
          "[",
          "Close Bracket",
          "]",
          "Equals",
          "=",
          "Minus",
          "−");

  private KeyNames() {}

  /** Returns the name of the key that was pressed, without its modifiers. */
  public static String bare(DomEvent event) {
    String key = Objects.requireNonNullElse(event.getKey(), "");
    return NAMES.getOrDefault(
        key, key.length() == 1 ? key.toUpperCase(Locale.ROOT) : key.replace("Arrow", ""));
  }

  static String of(DomEvent event) {
    String key = bare(event);
    StringBuilder keys = new StringBuilder();
    if (event.isCtrlKey() || event.isMetaKey()) {
      keys.append("Shortcut+");
    }
    if (event.isAltKey()) {
      keys.append("Alt+");
    }
    // Most keyboards need Shift for a plus.
    if (event.isShiftKey() && !key.equals("Plus")) {
      keys.append("Shift+");
    }
    return keys + key;
  }

  public static String shown(String keys) {
    int last = keys.lastIndexOf('+') + 1;
    return keys.substring(0, last).replace("Shortcut", Browser.isApple() ? "⌘" : "Ctrl")
        + SIGNS.getOrDefault(keys.substring(last), keys.substring(last));
  }
}
