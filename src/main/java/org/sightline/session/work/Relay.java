package org.sightline.session.work;

import org.sightline.world.work.Progress;

/**
 * Passes a job's progress on to the user's thread, until it is cancelled. It passes on only what
 * would change the bar, since work may report in its innermost loop.
 */
public final class Relay implements Progress.Listener, Job {
  private static final int NOTCHES = 200;

  private final Background background;
  private final Progress.Listener shown;

  /** The last report passed on, which only the job's thread touches. */
  private String lastWork = "";

  private int lastNotch = -1;

  /** Only the user's thread touches this, so a report that is on its way can still be stopped. */
  private boolean cancelled;

  public Relay(Background background, Progress.Listener shown) {
    this.background = background;
    this.shown = shown;
  }

  @Override
  public void reached(String work, double share) {
    int notch = (int) (share * NOTCHES);
    if (notch != lastNotch || !work.equals(lastWork)) {
      lastNotch = notch;
      lastWork = work;
      background.report(
          () -> {
            if (!cancelled) {
              shown.reached(work, share);
            }
          });
    }
  }

  @Override
  public void cancel() {
    cancelled = true;
  }
}
