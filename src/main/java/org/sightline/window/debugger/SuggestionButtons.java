package org.sightline.window.debugger;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.sightline.geometry.Box;
import org.sightline.session.panes.Suggestions;
import org.sightline.session.view.MapPicture;
import org.sightline.window.shell.Fx;

/** The buttons in a corner of the map. */
public final class SuggestionButtons extends HBox {
  public SuggestionButtons(Suggestions suggestions, MapPicture picture) {
    setId("suggestions");
    setPickOnBounds(false);
    for (String id : suggestions.ids()) {
      Button button = new Button();
      button.setId(id);
      button.setMnemonicParsing(false);
      button
          .textProperty()
          .bind(
              Fx.value(suggestions.offered())
                  .map(
                      all ->
                          all.stream()
                              .filter(offer -> offer.id().equals(id))
                              .map(Suggestions.Offered::label)
                              .findFirst()
                              .orElse("")));
      button.visibleProperty().bind(button.textProperty().isNotEmpty());
      button.managedProperty().bind(button.visibleProperty());
      button.focusTraversableProperty().bind(button.visibleProperty());
      button.setOnAction(event -> suggestions.accept(id));
      button.boundsInParentProperty().addListener((value, before, now) -> keepLabelsOff(picture));
      button.visibleProperty().addListener((value, before, now) -> keepLabelsOff(picture));
      getChildren().add(button);
    }
  }

  private void keepLabelsOff(MapPicture picture) {
    picture.setCovered(
        getChildren().stream()
            .filter(Node::isVisible)
            .map(button -> localToParent(button.getBoundsInParent()))
            .map(box -> new Box(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()))
            .toList());
  }
}
