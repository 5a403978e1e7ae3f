package org.sightline.session.menu;

import java.util.List;
import org.sightline.session.observe.Observable;

/**
 * Something that the user can ask for from a menu or by a key.
 *
 * @param id what tests, style sheets and notes find it by
 * @param keys the first is the one shown; "Shortcut" is Ctrl, or Command on a Mac
 */
public record Command(
    String id,
    Home home,
    Observable<String> text,
    List<String> keys,
    Observable<Boolean> enabled,
    Runnable action) {
  /** The menu that lists a command. */
  public enum Home {
    EDIT,
    VIEW
  }

  public static Command of(String id, Home home, String text, Runnable action) {
    return new Command(
        id, home, Observable.constant(text), List.of(), Observable.constant(true), action);
  }

  public Command withKeys(String... combinations) {
    return new Command(id, home, text, List.of(combinations), enabled, action);
  }

  public Command enabledWhen(Observable<Boolean> condition) {
    return new Command(id, home, text, keys, condition, action);
  }
}
