package org.sightline.page.homework;

import org.sightline.course.homework.Homework;
import org.sightline.page.dom.Browser;

/** Makes the browser's Back lead from a task to the list of tasks, and not off the site. */
public final class BackButton {
  private static final String TASK = "task";

  private final Homework homework;

  /**
   * Whether the page itself is going back, to drop the entry of a task that was left by its button.
   */
  private boolean returning;

  public BackButton(Homework homework) {
    this.homework = homework;
  }

  public void listen(Runnable redraw) {
    homework.choosing().onChange(this::followPage);
    Browser.listen(
        "popstate",
        event -> {
          if (!returning) {
            followHistory();
          }
          returning = false;
          followPage();
          redraw.run();
        });
    followPage();
  }

  private void followHistory() {
    homework.choosing().set(!Browser.historyEntry().equals(TASK) || homework.task().get() == null);
  }

  private void followPage() {
    boolean atTask = Browser.historyEntry().equals(TASK);
    if (returning || atTask != homework.choosing().get()) {
      return;
    }
    if (atTask) {
      returning = true;
      Browser.goBack();
    } else {
      Browser.addHistoryEntry(TASK);
    }
  }
}
