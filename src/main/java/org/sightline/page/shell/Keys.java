package org.sightline.page.shell;

import java.util.List;
import java.util.Optional;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.dom.Fields;
import org.sightline.session.Session;
import org.sightline.session.debugger.PlayerSteering;
import org.sightline.world.Direction;

/** Turns keys into commands wherever the focus is, except for those that a control needs itself. */
public final class Keys {
  private static final List<String> LETTERS = List.of("W", "A", "S", "D");
  private static final List<String> ARROWS = List.of("Up", "Left", "Down", "Right");
  private static final List<Direction> WAYS =
      List.of(Direction.NORTH, Direction.WEST, Direction.SOUTH, Direction.EAST);

  private final PageView page;
  private final PlayerSteering steering;

  public Keys(PageView page) {
    this.page = page;
    steering = page.session.steering();
  }

  public void listen() {
    Browser.listen("keydown", this::pressed);
    Browser.listen("keyup", event -> steeringKey(event).ifPresent(steering::release));
    Browser.listen(
        "pointerdown",
        event -> {
          page.tabbed = false;
          page.touched |= event.getPointerType().equals("touch");
          if (event.getTarget().closest("#steering") == null) {
            steering.park();
          }
        });
    Browser.listen(
        "change",
        event -> {
          // A list that was only clicked must not keep the arrows.
          if (!page.tabbed
              && event.getTarget().matches("select")
              && Browser.find("dialog") == null) {
            page.focusMap();
          }
        });
    Browser.whenWindowBlurs(
        event -> {
          steering.releaseAll();
          page.loop.request();
        });
  }

  private void pressed(DomEvent event) {
    String keys = KeyNames.of(event);
    page.loop.request();
    page.tabbed |= KeyNames.bare(event).equals("Tab");
    if (Browser.find("dialog") != null
        || page.isChoosingTask()
        || belongsToControl(event.getTarget(), keys)) {
      return;
    }
    Optional<PlayerSteering.Key> way =
        steeringKey(event)
            .filter(any -> !keys.contains("Shortcut") && !event.isAltKey() && !page.isLocked());
    if (way.isEmpty()
        && !List.of("Shift", "Control", "Alt", "Meta").contains(KeyNames.bare(event))) {
      steering.park();
    }
    if (way.filter(steering::press).isPresent() || run(keys, event.getTarget())) {
      event.preventDefault();
    }
  }

  private static Optional<PlayerSteering.Key> steeringKey(DomEvent event) {
    String key = KeyNames.bare(event);
    int way = Math.max(LETTERS.indexOf(key), ARROWS.indexOf(key));
    return way < 0
        ? Optional.empty()
        : Optional.of(new PlayerSteering.Key(WAYS.get(way), ARROWS.contains(key)));
  }

  private boolean belongsToControl(Dom focus, String keys) {
    if (focus.matches("textarea")) {
      return !keys.equals("Esc");
    }
    // A clicker must work wherever the focus was left.
    if (keys.startsWith("Page ") || keys.equals("Esc")) {
      return false;
    }
    if (focus.matches("input[type=text], select")) {
      return true;
    }
    boolean moves = ARROWS.contains(keys) || keys.equals("Home") || keys.equals("End");
    return (moves && page.tabbed && focus.matches("input[type=range], .scrolls"))
        || (keys.equals("Space")
            && (page.tabbed || focus.closest("#question") != null)
            && focus.matches("button, summary, input[type=checkbox]"));
  }

  /** Returns whether the keys mean something. */
  private boolean run(String keys, Dom focus) {
    Session session = page.session;
    Runnable meant;
    if (keys.equals("Esc") && session.inPlace().entry().get() != null) {
      meant =
          () -> {
            session.inPlace().entry().set(null);
            page.focusMap();
          };
    } else if (keys.equals("Esc")
        && (session.quiz().isOpen().get() || focus.matches("input, select, textarea"))) {
      meant =
          () -> {
            Fields.cancel();
            page.typingCode = false;
            session.quiz().giveUp();
            page.focusMap();
          };
    } else if (keys.equals("Esc") && page.isPresenting()) {
      meant = () -> session.panes().presenting().set(false);
    } else if (keys.equals("Enter") && focus.matches("#map, body")) {
      meant = session.tools()::finishDraft;
    } else {
      meant = command(keys).orElse(null);
      if (meant != null) {
        // A clicker's key may take the field off the screen.
        Fields.leave();
      }
    }
    if (meant != null) {
      meant.run();
    }
    return meant != null;
  }

  private Optional<Runnable> command(String keys) {
    return page.actions.withKeys().stream()
        .filter(command -> command.keys().contains(keys))
        .findFirst()
        .map(command -> command::run);
  }
}
