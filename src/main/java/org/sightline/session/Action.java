package org.sightline.session;

import java.util.List;

/** The commands that every session has. {@link Actions} makes a command of each. */
public enum Action {
  PLAY("play-or-pause", "Play or pause", "Space"),
  PLAY_BACKWARDS("play-backwards", "Play backwards", "Shift+Space"),
  GO_TO_START("go-to-start", "Go to start", "Home"),
  GO_TO_END("go-to-end", "Go to end", "End"),
  NEXT_STEP("next-step", "Next step", "Right"),
  PREVIOUS_STEP("previous-step", "Previous step", "Left"),
  NEXT_STRIDE("next-cell-or-frame", "Next cell or frame", "Shift+Right"),
  PREVIOUS_STRIDE("previous-cell-or-frame", "Previous cell or frame", "Shift+Left"),
  NEXT_FRAME("next-frame", "Next frame", ""),
  PREVIOUS_FRAME("previous-frame", "Previous frame", ""),
  NEXT_PART("next-part", "Next part", "Shortcut+Right"),
  PREVIOUS_PART("previous-part", "Previous part", "Shortcut+Left"),
  NEXT_BREAKPOINT("next-breakpoint", "Next breakpoint", "N"),
  PREVIOUS_BREAKPOINT("previous-breakpoint", "Previous breakpoint", "Shift+N"),
  SLOWER("slower", "Slower", "Open Bracket, Down"),
  FASTER("faster", "Faster", "Close Bracket, Up"),
  NEXT_BOOKMARK("next-bookmark", "Next bookmark", "Page Down"),
  PREVIOUS_BOOKMARK("previous-bookmark", "Previous bookmark", "Page Up"),
  PREDICT("predict-what-happens-next", "Predict what happens next", "Q"),
  UNDO("undo", "Undo", "Shortcut+Z"),
  REDO("redo", "Redo", "Shortcut+Shift+Z, Shortcut+Y"),
  DUPLICATE("duplicate", "Duplicate", "Shortcut+D"),
  /** Shift may still be down for snapping when a corner or a gesture is taken back. */
  DELETE("delete", "Delete", "Delete, Backspace, Shift+Backspace"),
  TURN_CLOCKWISE("turn-clockwise", "Turn clockwise", "R"),
  TURN_COUNTER_CLOCKWISE("turn-counter-clockwise", "Turn counter-clockwise", "Shift+R"),
  GIVE_GOAL("give-goal", "Give it a goal, or take that away", ""),
  DESELECT("deselect", "Deselect", "Esc, Shift+Esc"),
  CLEAR_WALLS("clear-walls", "Clear walls", ""),
  DRAW_DOOR("draw-a-door", "Draw a door", ""),

  ZOOM_IN("zoom-in", "Zoom in", "Equals, Plus, Add, Shift+Equals"),
  ZOOM_OUT("zoom-out", "Zoom out", "Minus, Subtract"),
  FIT("fit-the-map", "Fit the map", "F"),

  POINTER_LEFT("pointer-left", "Pointer left", "Shortcut+Shift+Left"),
  POINTER_RIGHT("pointer-right", "Pointer right", "Shortcut+Shift+Right"),
  POINTER_UP("pointer-up", "Pointer up", "Shortcut+Shift+Up"),
  POINTER_DOWN("pointer-down", "Pointer down", "Shortcut+Shift+Down"),
  CLICK("click", "Click at the pointer", "Shortcut+Enter"),
  RIGHT_CLICK("right-click", "Right-click there", "Shortcut+Shift+Enter"),
  HOLD("hold", "Hold or let go there", "K");

  private final String id;
  private final String label;
  private final String keys;

  Action(String id, String label, String keys) {
    this.id = id;
    this.label = label;
    this.keys = keys;
  }

  public String id() {
    return id;
  }

  public String label() {
    return label;
  }

  /**
   * Returns the keys, of which the first is the one shown. "Shortcut" is Ctrl, or Command on a Mac.
   */
  public List<String> keys() {
    return keys.isEmpty() ? List.of() : List.of(keys.split(", ", -1));
  }
}
