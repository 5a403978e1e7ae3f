package org.sightline.page.dom;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * What the page asks of the browser's window. A frame or a private window may refuse some of it.
 */
public final class Browser {
  /** A callback that is given a piece of text. */
  @JSFunctor
  public interface TextTaker extends JSObject {
    void take(String text);
  }

  /**
   * A callback that is given a file that the user chose. The text is null if it is too large or
   * cannot be read.
   */
  @JSFunctor
  public interface FileTaker extends JSObject {
    void take(String name, @Nullable String text);
  }

  private Browser() {}

  /** Whether a click or a key waits to be handled. Only Chromium can tell, and not of a touch. */
  @JSBody(
      script =
          "var s = navigator.scheduling; return !!(s && s.isInputPending && s.isInputPending());")
  static native boolean isInputPending();

  public static Box boundsOf(Dom element) {
    Dom.Bounds bounds = element.getBoundingClientRect();
    return new Box(bounds.getLeft(), bounds.getTop(), bounds.getRight(), bounds.getBottom());
  }

  /** Returns where the pointer is in the element that listens. */
  public static Point pointOf(DomEvent event) {
    Box bounds = boundsOf(event.getCurrentTarget());
    return new Point(event.getClientX() - bounds.left(), event.getClientY() - bounds.top());
  }

  /**
   * Scrolls the pane that holds a row, and nothing else, so that the row is in view, with the two
   * rows below it if they fit.
   */
  public static void scrollTo(Dom row) {
    Dom pane = row.closest(".scrolls");
    if (pane != null) {
      Box shown = boundsOf(pane);
      Box wanted = boundsOf(row);
      double bottom = wanted.bottom() + 2 * (wanted.bottom() - wanted.top());
      pane.setScrollTop(
          pane.getScrollTop()
              + Math.min(wanted.top() - shown.top(), Math.max(0, bottom - shown.bottom())));
    }
  }

  /** Scrolls a strip sideways so that one of its parts is in view. */
  public static void scrollSidewaysTo(Dom part) {
    Dom strip = part.closest(".sideways");
    Dom button = part.closest("button");
    if (strip != null && button != null) {
      strip.setScrollLeft(
          strip.getScrollLeft() + boundsOf(button).centre().x() - boundsOf(strip).centre().x());
    }
  }

  @JSBody(params = "selector", script = "return document.querySelector(selector);")
  public static native @Nullable Dom find(String selector);

  @JSBody(
      params = "name",
      script =
          "return name === 'svg' || name === 'path' ?"
              + " document.createElementNS('http://www.w3.org/2000/svg', name) :"
              + " document.createElement(name);")
  static native Dom element(String name);

  @JSBody(params = "text", script = "return document.createTextNode(text);")
  static native Dom textNode(String text);

  @JSBody(params = "element", script = "return document.activeElement === element;")
  static native boolean hasFocus(Dom element);

  /** Adds a listener that hears of an event before any element does. */
  @JSBody(
      params = {"type", "listener"},
      script = "window.addEventListener(type, listener, true);")
  public static native void listen(String type, DomEvent.Listener listener);

  /** The listener hears only of the window's own loss of the focus, and not of an element's. */
  @JSBody(params = "listener", script = "window.addEventListener('blur', listener);")
  public static native void whenWindowBlurs(DomEvent.Listener listener);

  @JSBody(
      params = {"query", "listener"},
      script = "matchMedia(query).addEventListener('change', listener);")
  public static native void watchMedia(String query, DomEvent.Listener listener);

  @JSBody(params = "query", script = "return matchMedia(query).matches;")
  public static native boolean matchesMedia(String query);

  @JSBody(
      params = {"element", "listener"},
      script = "new ResizeObserver(listener).observe(element);")
  public static native void watchSize(Dom element, DomEvent.Listener listener);

  @JSBody(script = "return performance.now();")
  public static native double milliseconds();

  @JSBody(script = "return /Mac|iPhone|iPad/.test(navigator.platform);")
  public static native boolean isApple();

  @JSBody(
      script =
          "return performance.getEntriesByType('navigation').some(function (visit) { return"
              + " visit.type !== 'navigate'; });")
  public static native boolean isReloadOrReturn();

  /** Returns the page's address without its fragment. */
  @JSBody(script = "return location.href.split('#')[0];")
  public static native String address();

  @JSBody(script = "return location.hash.substring(1);")
  public static native String fragment();

  /** Changes the present entry of the history, and notes the time in it. */
  @JSBody(
      params = "address",
      script = "try { history.replaceState(Date.now(), '', address); } catch (refused) {}")
  public static native void showAddress(String address);

  /** Returns when {@link #showAddress} last changed the present entry, or 0 if it never has. */
  @JSBody(script = "return typeof history.state === 'number' ? history.state : 0;")
  public static native double addressTime();

  /** Returns the time in milliseconds since 1970. */
  @JSBody(script = "return Date.now();")
  public static native double time();

  /** Returns a {@link #time} as the user's system writes it. */
  @JSBody(
      params = "time",
      script =
          "return new Date(time).toLocaleString([], {dateStyle: 'medium', timeStyle: 'medium'});")
  public static native String timeText(double time);

  @JSBody(script = "return document.hidden;")
  public static native boolean isHidden();

  /** The element that has the focus, or the body. */
  @JSBody(script = "return document.activeElement || document.body;")
  public static native Dom focused();

  @JSBody(params = "address", script = "location.assign(address);")
  public static native void visit(String address);

  /** Returns the text that {@link #store} keeps under a key, or empty if there is none. */
  @JSBody(
      params = "key",
      script = "try { return sessionStorage.getItem(key) || ''; } catch (refused) { return ''; }")
  public static native String stored(String key);

  /** Keeps text for as long as the tab is open, and returns whether it could. */
  @JSBody(
      params = {"key", "text"},
      script =
          "try { sessionStorage.setItem(key, text); return true; } catch (refused) { return false;"
              + " }")
  public static native boolean store(String key, String text);

  /** Returns the text that {@link #keep} keeps under a key, or empty if there is none. */
  @JSBody(
      params = "key",
      script = "try { return localStorage.getItem(key) || ''; } catch (refused) { return ''; }")
  public static native String kept(String key);

  @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (refused) {}")
  public static native void forget(String key);

  /** Returns the keys of all the texts that outlive the tab. */
  public static List<String> keptKeys() {
    return List.of(StringUtils.split(joinedKeys("\u001e"), '\u001e'));
  }

  @JSBody(
      params = "between",
      script =
          "try { return Object.keys(localStorage).join(between); } catch (refused) { return ''; }")
  private static native String joinedKeys(String between);

  /** Returns the name that this page gave the present entry of the history, or empty. */
  @JSBody(script = "return typeof history.state === 'string' ? history.state : '';")
  public static native String historyEntry();

  @JSBody(params = "name", script = "try { history.pushState(name, ''); } catch (refused) {}")
  public static native void addHistoryEntry(String name);

  @JSBody(script = "history.back();")
  public static native void goBack();

  /** Keeps text even after the tab is closed, and returns whether it could. */
  @JSBody(
      params = {"key", "text"},
      script =
          "try { localStorage.setItem(key, text); return true; } catch (refused) { return false; }")
  public static native boolean keep(String key, String text);

  /** Calls back when a page that was left, and that the browser kept alive, is shown again. */
  public static void whenReturnedTo(Runnable action) {
    listen(
        "pageshow",
        event -> {
          if (event.isPersisted()) {
            action.run();
          }
        });
  }

  /** Has the browser ask before the page is left, unless {@code isSafe} says that all is kept. */
  public static void askBeforeLeavingUnless(BooleanSupplier isSafe) {
    listen(
        "beforeunload",
        event -> {
          if (!isSafe.getAsBoolean()) {
            event.preventDefault();
          }
        });
  }

  @JSBody(
      params = {"text", "done", "refused"},
      script =
          "Promise.resolve().then(function () { return navigator.clipboard.writeText(text);"
              + " }).then(function () { done(text); }, function () { refused(text); });")
  public static native void copy(String text, TextTaker done, TextTaker refused);

  @JSBody(
      params = {"name", "text"},
      script =
          "var link = document.createElement('a'); link.download = name; link.href ="
              + " URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));"
              + " link.click();")
  public static native void download(String name, String text);

  /** Gives the style sheet the name of the theme. */
  @JSBody(params = "name", script = "document.documentElement.dataset.theme = name;")
  public static native void showTheme(String name);

  @JSBody(params = "event", script = "return event.clipboardData.getData('text/plain');")
  public static native String pastedText(DomEvent event);

  /** Opens the manual in another tab. The export gave its address or, in a lone page, its text. */
  @JSBody(
      script =
          """
          var manual = document.getElementById('manual-source');
          open(manual.dataset.address
              || URL.createObjectURL(new Blob([JSON.parse(manual.textContent)], {type: 'text/html'})));
          """)
  public static native void openManual();

  /** Reads the file of an input's change, or of a drop. */
  @JSBody(
      params = {"event", "mostBytes", "taker"},
      script =
          "var file = (event.dataTransfer || event.target).files[0]; if (!file) return; if"
              + " (file.size > mostBytes) { taker(file.name, null); return; } var reader = new"
              + " FileReader(); reader.onloadend = function () { taker(file.name, reader.result);"
              + " }; reader.readAsText(file);")
  public static native void readFile(DomEvent event, int mostBytes, FileTaker taker);
}
