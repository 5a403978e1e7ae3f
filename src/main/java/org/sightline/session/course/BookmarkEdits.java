package org.sightline.session.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.sightline.session.document.Edits;
import org.sightline.session.observe.Observable;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;

/**
 * Makes and changes bookmarks. Every edit but {@link #add} changes the bookmark that was last
 * visited.
 */
public final class BookmarkEdits {
  private final Edits edits;
  private final Tour tour;

  public BookmarkEdits(Edits edits, Tour tour) {
    this.edits = edits;
    this.tour = tour;
  }

  /**
   * Tells whether a bookmark has been visited and has another this far from it, such as -1 for the
   * bookmark before.
   */
  public Observable<Boolean> reaches(int offset) {
    return Observable.derived(
        () -> index() >= 0 && index() + offset >= 0 && index() + offset < tour.bookmarks().size(),
        tour.index(),
        edits.derived(tour::bookmarks));
  }

  public Bookmark current() {
    return tour.bookmarks().get(index());
  }

  /** Adds a bookmark for what is shown, at its place in the order of the timeline. */
  public void add(Bookmark worded) {
    Bookmark made = tour.movedHere(worded);
    Position here = LanePosition.of(made).position();
    int place =
        (int)
            tour.bookmarks().stream()
                .takeWhile(
                    other ->
                        Position.IN_ORDER.compare(LanePosition.of(other).position(), here) <= 0)
                .count();
    edit("add bookmark", place, list -> list.add(place, made));
  }

  /**
   * Returns the edit that a half-written bookmark would make. The bookmark is new, or replaces the
   * current bookmark.
   */
  public UnaryOperator<Scenario> withDraft(Bookmark worded, boolean isNew) {
    List<Bookmark> changed = new ArrayList<>(tour.bookmarks());
    if (isNew) {
      changed.add(tour.movedHere(worded));
    } else {
      changed.set(index(), worded);
    }
    return scenario -> scenario.withBookmarks(changed);
  }

  public void replace(Bookmark worded) {
    edit("edit bookmark", index(), list -> list.set(index(), worded));
  }

  public void moveHere() {
    edit("move bookmark", index(), list -> list.set(index(), tour.movedHere(current())));
  }

  public void swap(int offset) {
    edit(
        "reorder bookmarks",
        index() + offset,
        list -> Collections.swap(list, index(), index() + offset));
  }

  public void delete() {
    edit("delete bookmark", index() - 1, list -> list.remove(index()));
  }

  private int index() {
    return tour.index().get();
  }

  private void edit(String name, int visitedAfterwards, Consumer<List<Bookmark>> change) {
    List<Bookmark> changed = new ArrayList<>(tour.bookmarks());
    change.accept(changed);
    if (edits.apply(name, edits.scenario().withBookmarks(changed))) {
      tour.setIndex(visitedAfterwards);
    }
  }
}
