package org.sightline.page.dom;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.sightline.session.work.Background;
import org.sightline.session.work.Clock;
import org.sightline.session.work.Job;
import org.sightline.session.work.Worker;
import org.sightline.world.Cancellation;
import org.teavm.jso.browser.Window;

/**
 * Shares the page's one thread. Before each picture the loop ticks the clock, does a little of the
 * work that waits, and then has the page drawn.
 */
public final class FrameLoop implements Background, Worker, Clock {
  private static final long SLICE_MILLIS = 6;

  /**
   * How long a job may run at first. A job that takes longer is stopped, so that its progress can
   * be shown and cancelled, and begun again with twice the time. That at most triples its work, and
   * frames that were run are kept.
   */
  private static final double FIRST_ALLOWANCE_MILLIS = 400;

  /** A stopped job rests this long, so that a tap on Cancel which waited for it is handled. */
  private static final double REST_MILLIS = 150;

  /** A job looks at the clock only once in this many checks, since asking the time is slow. */
  private static final int CHECKS_A_LOOK = 64;

  /** Thrown by a job that waits for something else, to be begun again at the next picture. */
  public static final class NotYet extends CancellationException {
    private static final long serialVersionUID = 1;
  }

  private final Deque<Call<?>> calls = new ArrayDeque<>();
  private final List<Ticker> tickers = new ArrayList<>();
  private Runnable draw = () -> {};
  private boolean requested;
  private double deadline = Double.POSITIVE_INFINITY;
  private int checks;

  /** Whether the job has its progress shown, and so must stop for what may be a click on Cancel. */
  private boolean givesWay;

  public FrameLoop() {
    Cancellation.detectWith(this::mustYield);
  }

  public void drawWith(Runnable drawing) {
    draw = drawing;
  }

  /** Asks for a picture, since something may have changed. */
  public void request() {
    if (!requested) {
      requested = true;
      Window.requestAnimationFrame(this::frame);
    }
  }

  private void frame(double now) {
    try {
      List.copyOf(tickers).forEach(ticker -> ticker.tick(now));
      // Jobs begin only in the first half of a slice, since the last may take a whole slice.
      double until = Browser.milliseconds() + SLICE_MILLIS / 2.0;
      boolean inTime = true;
      while (inTime && !calls.isEmpty()) {
        inTime = calls.remove().attempt() && Browser.milliseconds() < until;
      }
    } finally {
      requested = false;
      if (!calls.isEmpty() || !tickers.isEmpty()) {
        request();
      }
      draw.run();
    }
  }

  private boolean mustYield() {
    return ++checks % CHECKS_A_LOOK == 0
        && Double.isFinite(deadline)
        && (Browser.milliseconds() > deadline || (givesWay && Browser.isInputPending()));
  }

  @Override
  public Worker newWorker(String name) {
    return this;
  }

  @Override
  public void report(Runnable action) {
    action.run();
  }

  @Override
  public long sliceNanos() {
    return SLICE_MILLIS * 1_000_000;
  }

  @Override
  public <T> Job run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    Call<T> call = new Call<>(work, done, failed);
    calls.add(call);
    request();
    return () -> calls.remove(call);
  }

  /** Does not wait for anything, since a page cannot wait as it closes. */
  @Override
  public void finish() {
    calls.clear();
  }

  @Override
  public Job after(double seconds, Runnable action) {
    int timer =
        Window.setTimeout(
            () -> {
              request();
              action.run();
            },
            seconds * 1000);
    return () -> Window.clearTimeout(timer);
  }

  @Override
  public Job everyPicture(DoubleConsumer tick) {
    Ticker ticker = new Ticker(tick);
    tickers.add(ticker);
    request();
    return () -> tickers.remove(ticker);
  }

  private static final class Ticker {
    private final DoubleConsumer action;
    private double last = Double.NaN;

    Ticker(DoubleConsumer action) {
      this.action = action;
    }

    void tick(double now) {
      double seconds = Double.isNaN(last) ? 0 : (now - last) / 1000;
      last = now;
      action.accept(seconds);
    }
  }

  private final class Call<T> {
    private final Callable<T> work;
    private final Consumer<T> done;
    private final Consumer<Throwable> failed;
    private double allowance = FIRST_ALLOWANCE_MILLIS;
    private double restsUntil;

    Call(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
      this.work = work;
      this.done = done;
      this.failed = failed;
    }

    /** Runs the job for its slice of time, and returns whether it ended. */
    boolean attempt() {
      if (Browser.milliseconds() < restsUntil) {
        calls.addFirst(this);
        return false;
      }
      deadline = Browser.milliseconds() + allowance;
      givesWay = allowance > FIRST_ALLOWANCE_MILLIS;
      Runnable outcome;
      try {
        T result = work.call();
        outcome = () -> done.accept(result);
      } catch (NotYet waiting) {
        calls.addLast(this);
        return false;
      } catch (CancellationException stopped) {
        if (Browser.milliseconds() > deadline) {
          allowance *= 2;
        }
        restsUntil = Browser.milliseconds() + REST_MILLIS;
        calls.addFirst(this);
        return false;
      } catch (Exception cause) {
        outcome = () -> failed.accept(cause);
      } finally {
        deadline = Double.POSITIVE_INFINITY;
      }
      outcome.run();
      return true;
    }
  }
}
