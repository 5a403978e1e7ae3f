package org.sightline.session.view;

/** What the mouse does on the map. The canvas keeps the wheel and the middle button for itself. */
public interface PointerHandler {
  /**
   * Returns whether the handler takes the drag that may follow. A drag that it leaves pans the
   * view.
   */
  default boolean press(Pointer pointer) {
    return false;
  }

  default void drag(Pointer pointer) {}

  default void release(Pointer pointer) {}

  /** Is called when a press that was not taken ends where it began. */
  default void click(Pointer pointer) {}

  default void move(Pointer pointer) {}

  default void leave() {}
}
