package org.sightline.window.shell;

import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import org.sightline.session.work.Notices;

/** Short messages and the progress of long work, shown over the map and never in the way. */
public final class NoticeBar implements Notices {
  private static final Duration READING_TIME = Duration.seconds(6);

  /** Work that ends sooner than this would only make the bar flicker. */
  private static final Duration PATIENCE = Duration.millis(300);

  private final Label message = new Label();
  private final VBox view = new VBox(6, message);
  private final PauseTransition fade = new PauseTransition(READING_TIME);

  public NoticeBar() {
    message.setId("notice");
    message.setWrapText(true);
    message.visibleProperty().bind(message.textProperty().isNotEmpty());
    message.managedProperty().bind(message.visibleProperty());
    message.setMouseTransparent(true);
    fade.setOnFinished(event -> message.setText(""));
    view.setAlignment(Pos.BOTTOM_CENTER);
    view.setPadding(new Insets(10, 40, 38, 40));
    view.setPickOnBounds(false);
  }

  public Node view() {
    return view;
  }

  @Override
  public void say(String text) {
    message.setText(text);
    fade.playFromStart();
  }

  @Override
  public Progress begin(String what, Runnable cancel) {
    return new Bar(what, cancel);
  }

  private final class Bar implements Progress {
    private final StatusBar bar = new StatusBar();
    private final PauseTransition delay = new PauseTransition(PATIENCE);

    private Bar(String what, Runnable cancel) {
      Button stop = new Button("Cancel");
      stop.setId("cancel-work");
      stop.getStyleClass().add(Styles.SMALL);
      stop.setOnAction(event -> cancel.run());
      bar.setText(what);
      bar.setProgress(ProgressBar.INDETERMINATE_PROGRESS);
      bar.getRightItems().add(stop);
      bar.setMaxWidth(460);
      bar.setFocusTraversable(false);
      delay.setOnFinished(event -> view.getChildren().add(bar));
      delay.play();
    }

    @Override
    public void update(String what) {
      bar.setText(what);
    }

    @Override
    public void update(double share) {
      bar.setProgress(Double.isNaN(share) ? ProgressBar.INDETERMINATE_PROGRESS : share);
    }

    @Override
    public void end() {
      delay.stop();
      view.getChildren().remove(bar);
    }
  }
}
