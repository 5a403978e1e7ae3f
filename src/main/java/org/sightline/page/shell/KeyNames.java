package org.sightline.page.shell;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.DomEvent;

/** Between a browser's keys, the names in {@link Action}, and what a reader is shown. */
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

  /** Without its modifiers. */
  static String bare(DomEvent event) {
    String key = Objects.requireNonNullElse(event.getKey(), "");
    return NAMES.getOrDefault(
        key, key.length() == 1 ? key.toUpperCase(Locale.ROOT) : key.replace("Arrow", ""));
  }

  static String of(DomEvent event) {
    String key = bare(event);
    // Most keyboards need Shift for a plus.
    return (event.isCtrlKey() || event.isMetaKey() ? "Shortcut+" : "")
        + (event.isAltKey() ? "Alt+" : "")
        + (event.isShiftKey() && !key.equals("Plus") ? "Shift+" : "")
        + key;
  }

  public static String shown(String keys) {
    int last = keys.lastIndexOf('+') + 1;
    return keys.substring(0, last).replace("Shortcut", Browser.isApple() ? "⌘" : "Ctrl")
        + SIGNS.getOrDefault(keys.substring(last), keys.substring(last));
  }
}
