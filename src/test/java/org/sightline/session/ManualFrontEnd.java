package org.sightline.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.sightline.session.work.Background;
import org.sightline.session.work.Clock;
import org.sightline.session.work.FrontEnd;
import org.sightline.session.work.Job;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Worker;

/** A front end with no threads and no real time: nothing happens until the test says so. */
public final class ManualFrontEnd implements Background, Worker, Clock, Notices {
  private record Alarm(double due, Runnable action) {}

  private final Deque<Runnable> jobs = new ArrayDeque<>();
  private final List<Alarm> alarms = new ArrayList<>();
  private final List<DoubleConsumer> tickers = new ArrayList<>();
  private final List<Runnable> cancelButtons = new ArrayList<>();
  private double now;
  private String notice = "";
  private String barText = "";
  private double barShare = Double.NaN;

  public FrontEnd parts() {
    return new FrontEnd(this, this, this);
  }

  public int jobsWaiting() {
    return jobs.size();
  }

  public void runOneJob() {
    jobs.remove().run();
  }

  /** Runs the jobs that wait, and those that they lead to. */
  public void runJobs() {
    while (!jobs.isEmpty()) {
      runOneJob();
    }
  }

  /** Lets the time pass, as the gap between two pictures. */
  public void tick(double seconds) {
    now += seconds;
    List.copyOf(alarms).stream()
        .filter(alarm -> alarm.due() <= now && alarms.remove(alarm))
        .forEach(alarm -> alarm.action().run());
    List.copyOf(tickers).forEach(ticker -> ticker.accept(seconds));
  }

  public String notice() {
    return notice;
  }

  public String barText() {
    return barText;
  }

  public double barShare() {
    return barShare;
  }

  /** One for each progress bar shown. */
  public List<Runnable> cancelButtons() {
    return List.copyOf(cancelButtons);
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
  public <T> Job run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    Runnable job =
        () -> {
          T result;
          try {
            result = work.call();
          } catch (Exception cause) {
            failed.accept(cause);
            return;
          }
          done.accept(result);
        };
    jobs.add(job);
    return () -> jobs.remove(job);
  }

  @Override
  public void finish() {
    runJobs();
  }

  @Override
  public Job after(double seconds, Runnable action) {
    Alarm alarm = new Alarm(now + seconds, action);
    alarms.add(alarm);
    return () -> alarms.remove(alarm);
  }

  @Override
  public Job everyPicture(DoubleConsumer tick) {
    tickers.add(tick);
    return () -> tickers.remove(tick);
  }

  @Override
  public void say(String text) {
    notice = text;
  }

  @Override
  public Progress begin(String what, Runnable cancel) {
    cancelButtons.add(cancel);
    return new Progress() {
      @Override
      public void update(String text) {
        barText = text;
      }

      @Override
      public void update(double share) {
        barShare = share;
      }

      @Override
      public void end() {
        cancelButtons.remove(cancel);
      }
    };
  }
}
