package org.sightline.page.python;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Source;
import org.sightline.page.dom.FrameLoop;
import org.sightline.page.shell.PageNotices;
import org.sightline.session.work.Job;
import org.sightline.session.work.Notices;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * Pyodide in a web worker, which answers one request at a time. The worker is started when it is
 * needed, and ended when it stops answering.
 */
final class PythonWorker {
  /**
   * How long Python may be silent. The count of work ends an endless loop far sooner, so this limit
   * matters only for one endless call into C.
   */
  private static final int MOST_SECONDS = 90;

  private interface Handle extends JSObject {
    void send(String kind, String text);

    void stop();
  }

  @JSFunctor
  private interface Hearer extends JSObject {
    void hear(String kind, String text);
  }

  /** A request to the worker. The answer is empty if the request brought Python down. */
  private record Request(String kind, String text, Consumer<String> answered) {}

  private final String address;
  private final FrameLoop loop;
  private final PageNotices notices;
  private final Runnable gaveUp;
  private final Deque<Request> waiting = new ArrayDeque<>();
  private @Nullable Handle handle;
  private @Nullable Request underWay;
  private Notices.@Nullable Progress progress;
  private Job watchdog = Job.NONE;
  private String load = "";

  /** The {@code address} is where the site keeps its own Pyodide, or empty if the site has none. */
  PythonWorker(String address, FrameLoop loop, PageNotices notices, Runnable gaveUp) {
    this.address = address;
    this.loop = loop;
    this.notices = notices;
    this.gaveUp = gaveUp;
  }

  /** Loads new code, and cancels the requests about earlier code. */
  void load(Source source, Consumer<String> answered) {
    cancel();
    load = PythonProtocol.load(source);
    ask("load", load, answered);
  }

  /** Cancels every request that has not been answered. */
  void cancel() {
    waiting.clear();
    if (underWay != null && !underWay.kind().equals("start")) {
      stop();
    }
  }

  void ask(String kind, String text, Consumer<String> answered) {
    waiting.add(new Request(kind, text, answered));
    next();
  }

  /** Ends the worker, which frees its memory. The next request starts a new worker. */
  void stop() {
    watchdog.cancel();
    endProgress();
    Optional.ofNullable(handle).ifPresent(Handle::stop);
    handle = null;
    underWay = null;
  }

  private void giveUp() {
    waiting.clear();
    stop();
    gaveUp.run();
  }

  private void next() {
    if (underWay != null || waiting.isEmpty()) {
      return;
    }
    if (handle == null) {
      if (!waiting.element().kind().equals("load")) {
        waiting.addFirst(new Request("load", load, answer -> {}));
      }
      underWay = new Request("start", "", answer -> {});
      progress = notices.begin("Loading Python", this::giveUp);
      handle = start(address, this::hear);
    } else {
      underWay = waiting.remove();
      progress =
          switch (underWay.kind()) {
            case "check" -> notices.begin("Testing your code", this::giveUp);
            case "probe" -> notices.begin("Finding how to call your code", this::giveUp);
            case "search" -> notices.begin("Running your code", this::giveUp);
            default -> null;
          };
      handle.send(underWay.kind(), underWay.text());
      watch();
    }
    // The bar shows only once the work has taken a while.
    loop.after(0.5, () -> {});
  }

  private void watch() {
    watchdog.cancel();
    watchdog = loop.after(MOST_SECONDS, () -> finish(""));
  }

  private void hear(String kind, String text) {
    loop.request();
    switch (kind) {
      case "alive" -> watch();
      case "progress" ->
          Optional.ofNullable(progress).ifPresent(bar -> bar.update(Double.parseDouble(text)));
      case "answer" -> finish(text);
      default -> {
        notices.complain("Python cannot be run: " + text + ".");
        giveUp();
      }
    }
  }

  private void finish(String answer) {
    Request done = requireNonNull(underWay);
    watchdog.cancel();
    endProgress();
    underWay = null;
    if (answer.isEmpty() && !done.kind().equals("start")) {
      stop();
    }
    done.answered().accept(answer);
    next();
  }

  private void endProgress() {
    Optional.ofNullable(progress).ifPresent(Notices.Progress::end);
    progress = null;
  }

  @JSBody(
      params = {"address", "hearer"},
      script = "return sightlinePage.startPython(address, hearer);")
  private static native Handle start(String address, Hearer hearer);
}
