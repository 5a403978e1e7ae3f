package org.sightline.window.inspector;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import org.sightline.files.ProblemSet;
import org.sightline.session.document.Edits;
import org.sightline.session.observe.Observable;
import org.sightline.trace.Narration;

/**
 * The problems of an open Moving AI set. Picking one moves the tanks and the player to its ends.
 */
final class ProblemsPane extends ListView<ProblemSet.Entry> {
  ProblemsPane(Edits edits, Observable<List<ProblemSet.Entry>> problems) {
    setId("problems");
    setAccessibleText("Problems");
    getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    problems.listen(
        (before, now) -> {
          getItems().setAll(now);
          getSelectionModel().selectFirst();
        });
    setCellFactory(view -> new Row());
    getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (value, before, entry) -> {
              if (entry != null) {
                edits.apply("pick this problem", entry.posedOn(edits.scenario()));
              }
            });
  }

  private static final class Row extends ListCell<ProblemSet.Entry> {
    @Override
    protected void updateItem(ProblemSet.@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      setText(
          entry == null
              ? null
              : (getIndex() + 1)
                  + ".  "
                  + entry.start()
                  + " to "
                  + entry.goal()
                  + (entry.published() == null
                      ? ""
                      : ", length " + Narration.inColumn(entry.length().doubleValue())));
    }
  }
}
