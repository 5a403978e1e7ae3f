package org.sightline.page.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An element of the document, with those properties of any kind of element that the page uses. */
public interface Dom extends JSObject {
  void setAttribute(String name, String value);

  void removeAttribute(String name);

  void appendChild(Dom child);

  void replaceWith(Dom other);

  void remove();

  void addEventListener(String type, DomEvent.Listener listener);

  boolean matches(String selector);

  @Nullable Dom querySelector(String selector);

  @Nullable Dom closest(String selector);

  void focus();

  void blur();

  void select();

  void setSelectionRange(int start, int end);

  @JSProperty
  int getSelectionStart();

  @JSProperty
  int getSelectionEnd();

  void click();

  void showModal();

  void setPointerCapture(int pointer);

  Bounds getBoundingClientRect();

  @JSProperty
  void setData(String text);

  @JSProperty
  String getValue();

  /** An input's attribute "value", which typing leaves alone. */
  @JSProperty
  String getDefaultValue();

  @JSProperty
  void setValue(String value);

  @JSProperty
  void setChecked(boolean checked);

  @JSProperty
  double getScrollLeft();

  @JSProperty
  void setScrollLeft(double left);

  @JSProperty
  double getScrollTop();

  @JSProperty
  void setScrollTop(double top);

  /** Where an element is in the window. */
  interface Bounds extends JSObject {
    @JSProperty
    double getLeft();

    @JSProperty
    double getTop();

    @JSProperty
    double getRight();

    @JSProperty
    double getBottom();
  }
}
