package org.sightline.session;

import java.util.List;

/** What a user can ask of any front end, with its name and its keys. {@link Actions} does it. */
public enum Action {
  PLAY("Play or pause", "Space"),
  PLAY_BACKWARDS("Play backwards", "Shift+Space"),
  GO_TO_START("Go to start", "Home"),
  GO_TO_END("Go to end", "End"),
  NEXT_STEP("Next step", "Right"),
  PREVIOUS_STEP("Previous step", "Left"),
  NEXT_STRIDE("Next cell or frame", "Shift+Right"),
  PREVIOUS_STRIDE("Previous cell or frame", "Shift+Left"),
  NEXT_PART("Next part", "Shortcut+Right"),
  PREVIOUS_PART("Previous part", "Shortcut+Left"),
  NEXT_BREAKPOINT("Next breakpoint", "N"),
  PREVIOUS_BREAKPOINT("Previous breakpoint", "Shift+N"),
  SLOWER("Slower", "Open Bracket, Down"),
  FASTER("Faster", "Close Bracket, Up"),
  NEXT_BOOKMARK("Next bookmark", "Page Down"),
  PREVIOUS_BOOKMARK("Previous bookmark", "Page Up"),
  PREDICT("Predict what happens next", "Q"),
  UNDO("Undo", "Shortcut+Z"),
  REDO("Redo", "Shortcut+Shift+Z, Shortcut+Y"),
  DUPLICATE("Duplicate", "Shortcut+D"),
  /** Shift may still be down for snapping when a corner or a gesture is taken back. */
  DELETE("Delete", "Delete, Backspace, Shift+Backspace"),
  TURN_CLOCKWISE("Turn clockwise", "R"),
  TURN_COUNTER_CLOCKWISE("Turn counter-clockwise", "Shift+R"),
  GIVE_GOAL("Give it a goal, or take that away", ""),
  DESELECT("Deselect", "Esc, Shift+Esc"),
  CLEAR_WALLS("Clear walls", ""),
  DRAW_DOOR("Draw a door", ""),

  ZOOM_IN("Zoom in", "Equals, Plus, Add, Shift+Equals"),
  ZOOM_OUT("Zoom out", "Minus, Subtract"),
  FIT("Fit the map", "F"),

  POINTER_LEFT("Pointer left", "Shortcut+Shift+Left"),
  POINTER_RIGHT("Pointer right", "Shortcut+Shift+Right"),
  POINTER_UP("Pointer up", "Shortcut+Shift+Up"),
  POINTER_DOWN("Pointer down", "Shortcut+Shift+Down"),
  CLICK("Click at the pointer", "Shortcut+Enter"),
  RIGHT_CLICK("Right-click there", "Shortcut+Shift+Enter"),
  HOLD("Hold or let go there", "K");

  private final String label;
  private final String keys;

  Action(String label, String keys) {
    this.label = label;
    this.keys = keys;
  }

  public String label() {
    return label;
  }

  /** The first is the one shown. "Shortcut" is Ctrl, or Command on a Mac. */
  public List<String> keys() {
    return keys.isEmpty() ? List.of() : List.of(keys.split(", ", -1));
  }
}
