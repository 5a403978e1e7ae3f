package org.sightline.window.shell;

import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.sightline.session.work.Clock;
import org.sightline.session.work.Job;

/** Time as JavaFX's animations keep it. */
public final class FxClock implements Clock {
  @Override
  public Job after(double seconds, Runnable action) {
    PauseTransition pause = new PauseTransition(Duration.seconds(seconds));
    pause.setOnFinished(event -> action.run());
    pause.play();
    return pause::stop;
  }

  @Override
  public Job everyPicture(DoubleConsumer tick) {
    AnimationTimer timer =
        new AnimationTimer() {
          private long last;

          @Override
          public void handle(long now) {
            double seconds = last == 0 ? 0 : (now - last) / 1e9;
            last = now;
            tick.accept(seconds);
          }
        };
    timer.start();
    return timer::stop;
  }
}
