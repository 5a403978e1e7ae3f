package org.sightline.session.course;

import java.util.List;
import org.sightline.session.block.Block;
import org.sightline.session.block.Tone;
import org.sightline.session.document.Document;

/**
 * What the presenter sees and the class does not: the answer, the caption to come and the notes.
 */
public record PresenterNotes(Document document, Tour tour, Quiz quiz, NotesPanel notes) {
  public static final String TITLE = "Presenter's notes";

  /**
   * Describes the notes. Unless they have a screen of their own, the class may see them, so they
   * hold no answer.
   */
  public List<Block> blocks(boolean onOwnScreen) {
    int index = tour.index().get();
    String place =
        tour.numbered(index)
            .map(
                now ->
                    "Bookmark "
                        + (index + 1)
                        + " of "
                        + tour.bookmarks().size()
                        + ": "
                        + now.caption())
            .orElse("");
    String next =
        tour.numbered(index + 1)
            .map(
                coming ->
                    "Next: "
                        + coming.caption()
                        + (coming.question() == null ? "" : " (It asks a question.)"))
            .orElse("There are no more bookmarks.");
    return List.of(
        Block.text(document.scenario().title(), Tone.HEADING),
        Block.text(place).withId("presenter-now"),
        Block.text(
                quiz.unanswered()
                    .filter(open -> onOwnScreen && open.isMarked())
                    .map(open -> "The answer: " + open.revealed().reason())
                    .orElse(""),
                Tone.RIGHT)
            .withId("presenter-answer"),
        Block.text(next, Tone.MUTED).withId("presenter-next"),
        notes.toRead());
  }
}
