package org.sightline.bench;

import java.util.EnumSet;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.WritableImage;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Moment;
import org.sightline.topic.Topics;
import org.sightline.window.canvas.CanvasPainter;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;

/** The map's canvas at its size in a 1280 × 720 window, drawn as far as the pixels. */
final class Screen implements AutoCloseable {
  private static final int WIDTH = 830;
  private static final int HEIGHT = 470;

  private final Canvas canvas;
  private final CanvasPainter painter;
  private final WritableImage pixels;

  Screen() {
    Platform.startup(() -> {});
    canvas = new Canvas(WIDTH, HEIGHT);
    painter = new CanvasPainter(canvas);
    pixels = new WritableImage(WIDTH, HEIGHT);
  }

  static Viewport whole(Scenario scenario) {
    Box map = scenario.bounds();
    return around(map.centre(), Math.min(WIDTH / map.width(), HEIGHT / map.height()));
  }

  static Viewport around(Point centre, double scale) {
    double across = WIDTH / scale / 2;
    double down = HEIGHT / scale / 2;
    return new Viewport(Box.between(centre.plus(-across, -down), centre.plus(across, down)), scale);
  }

  WritableImage draw(Moment moment, Viewport viewport) {
    return CompletableFuture.supplyAsync(
            () -> {
              Sketch sketch = new Sketch(moment.scenario(), viewport, EnumSet.of(LayerId.HEAT));
              Topics.ALL.picture().sketch(sketch, moment);
              painter.paint(sketch.marks(), viewport, Theme.LIGHT);
              return canvas.snapshot(null, pixels);
            },
            Platform::runLater)
        .join();
  }

  @Override
  public void close() {
    Platform.exit();
  }
}
