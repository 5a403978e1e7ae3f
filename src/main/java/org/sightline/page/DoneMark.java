package org.sightline.page;

import org.sightline.page.dom.Browser;
import org.sightline.session.course.Tour;
import org.sightline.world.Scenario;

/** Notes in the browser that a site's lesson has been done. The gallery's script reads the note. */
final class DoneMark {
  /** A note's key is this and the lesson's address. Its value is the time. */
  private static final String DONE = "sightline done ";

  private DoneMark() {}

  static void keepAtEnd(Tour tour, Scenario lesson) {
    Runnable check =
        () -> {
          // Another file, or a blank map, may have taken the lesson's place.
          if (tour.isAtLast() && tour.bookmarks().equals(lesson.bookmarks())) {
            Browser.keep(DONE + PageData.plainAddress(), "" + (long) Browser.time());
          }
        };
    tour.index().onChange(check);
    check.run();
  }
}
