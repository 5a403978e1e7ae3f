package org.sightline.page.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An event, with those properties of any kind of event that the page uses. */
public interface DomEvent extends JSObject {
  @JSFunctor
  interface Listener extends JSObject {
    void handle(DomEvent event);
  }

  void preventDefault();

  @JSProperty
  boolean isCancelable();

  @JSProperty
  Dom getTarget();

  @JSProperty
  Dom getCurrentTarget();

  /** Returns the element that gets the focus, in a focusout event. */
  @JSProperty
  @Nullable Dom getRelatedTarget();

  /** Returns whether the page was kept alive while it was away, in a pageshow event. */
  @JSProperty
  boolean isPersisted();

  @JSProperty
  double getClientX();

  @JSProperty
  double getClientY();

  @JSProperty
  int getButton();

  /** Returns the count of a click event, which is 2 for the second click of a double click. */
  @JSProperty
  int getDetail();

  @JSProperty
  int getPointerId();

  @JSProperty
  String getPointerType();

  @JSProperty
  double getDeltaY();

  @JSProperty
  int getDeltaMode();

  @JSProperty
  @Nullable String getKey();

  @JSProperty
  boolean isShiftKey();

  @JSProperty
  boolean isCtrlKey();

  @JSProperty
  boolean isMetaKey();

  @JSProperty
  boolean isAltKey();
}
