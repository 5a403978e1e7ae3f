package org.sightline.session.menu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;

/**
 * Something that the user can ask for from a menu, a button or a key.
 *
 * @param id what tests, style sheets and notes find the command by
 * @param name what the list of keys calls the command, such as "Undo"
 * @param text what a menu calls the command just now, such as "Undo paint walls"
 * @param keys the first is the one shown; "Shortcut" is Ctrl, or Command on a Mac
 * @param switched what the command turns on and off, or null if it is not a switch
 */
public record Command(
    String id,
    Home home,
    String name,
    Observable<String> text,
    List<String> keys,
    Observable<Boolean> enabled,
    @Nullable Variable<Boolean> switched,
    Runnable action) {
  /** The menu that lists a topic's command. */
  public enum Home {
    EDIT,
    VIEW,
    /** Whoever makes the command also puts it in a menu. */
    NONE
  }

  public static Command of(String id, Home home, String name, Runnable action) {
    return new Command(
        id,
        home,
        name,
        Observable.constant(name),
        List.of(),
        Observable.constant(true),
        null,
        action);
  }

  public static Command of(String id, String name, Runnable action) {
    return of(id, Home.NONE, name, action);
  }

  /** Makes a command that turns something on and off, and that a menu shows with a tick. */
  public static Command toggle(String id, String name, Variable<Boolean> switched) {
    return new Command(
        id,
        Home.NONE,
        name,
        Observable.constant(name),
        List.of(),
        Observable.constant(true),
        switched,
        () -> switched.set(!switched.get()));
  }

  public Command withKeys(String... combinations) {
    return new Command(id, home, name, text, List.of(combinations), enabled, switched, action);
  }

  public Command withText(Observable<String> changing) {
    return new Command(id, home, name, changing, keys, enabled, switched, action);
  }

  public Command enabledWhen(Observable<Boolean> condition) {
    return new Command(id, home, name, text, keys, condition, switched, action);
  }

  /** Does the command, unless it is disabled. */
  public void run() {
    if (enabled.get()) {
      action.run();
    }
  }
}
