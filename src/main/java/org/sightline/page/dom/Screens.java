package org.sightline.page.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Full screen, and a second window for a second screen. A browser may refuse either. */
public final class Screens {
  private Screens() {}

  @JSBody(
      params = "full",
      script =
          """
          var root = document.documentElement;
          if (root.requestFullscreen && full !== !!document.fullscreenElement) {
            (full ? root.requestFullscreen() : document.exitFullscreen()).catch(function () {});
          }
          """)
  public static native void setFull(boolean full);

  /**
   * Returns the empty body of the second window, which has the page's styles and sends it Page Down
   * and Page Up; or null if there is no such window.
   */
  @JSBody(
      params = "title",
      script =
          """
          try {
            var second = window.open('', 'sightline-presenter', 'popup,width=560,height=640');
            var paper = second.document, style = paper.createElement('style');
            style.textContent = document.querySelector('style').textContent;
            paper.head.replaceChildren(style);
            paper.body.replaceChildren();
            paper.title = title;
            paper.documentElement.dataset.theme = document.documentElement.dataset.theme;
            second.onkeydown = function (event) {
              if (event.key.startsWith('Page')) {
                event.preventDefault();
                document.body.dispatchEvent(new KeyboardEvent('keydown', {key: event.key}));
              }
            };
            window.secondWindow = second;
            return paper.body;
          } catch (refused) {
            return null;
          }
          """)
  public static native @Nullable Dom openSecond(String title);

  /** Returns false also if the browser will not say. */
  @JSBody(script = "return screen.isExtended === true;")
  public static native boolean areSeveral();

  @JSBody(script = "return !!window.secondWindow && !window.secondWindow.closed;")
  public static native boolean isSecondOpen();

  @JSBody(script = "if (window.secondWindow) window.secondWindow.close();")
  public static native void closeSecond();
}
