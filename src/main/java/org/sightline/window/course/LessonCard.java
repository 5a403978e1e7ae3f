package org.sightline.window.course;

import java.io.ByteArrayInputStream;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.sightline.course.export.Thumbnail;
import org.sightline.course.lesson.GalleryEntry;
import org.sightline.course.lesson.Lesson;
import org.sightline.scene.Theme;
import org.sightline.world.format.BadInput;

/** A lesson as the gallery shows it: its picture, its title, its line, and whether it is done. */
final class LessonCard extends Button {
  private final GalleryEntry entry;
  private final ImageView picture = new ImageView();
  private final Label done = new Label("✓ Done");

  LessonCard(GalleryEntry entry) {
    this.entry = entry;
    setId("lesson-" + entry.lesson().stem());
    getStyleClass().add("lesson-card");
    picture.setFitWidth(Thumbnail.WIDTH);
    picture.setFitHeight(Thumbnail.HEIGHT);
    done.getStyleClass().add("done-mark");
    StackPane.setAlignment(done, Pos.TOP_RIGHT);
    VBox face =
        new VBox(
            new StackPane(picture, done),
            wrapped(entry.title(), "lesson-title"),
            wrapped(entry.line(), "lesson-line"));
    face.getStyleClass().add("lesson-face");
    setGraphic(face);
    setAccessibleHelp(entry.line());
    setDone(false);
  }

  private static Label wrapped(String text, String style) {
    Label label = new Label(text);
    label.setWrapText(true);
    label.getStyleClass().add(style);
    return label;
  }

  /** Runs and draws a lesson, which must not be done on the window's thread. */
  static Optional<Image> pictureOf(Lesson lesson, Theme theme) {
    try {
      return Optional.of(new Image(new ByteArrayInputStream(Thumbnail.of(lesson.read(), theme))));
    } catch (BadInput toldWhenOpened) {
      return Optional.empty();
    }
  }

  GalleryEntry entry() {
    return entry;
  }

  void show(Image thumbnail) {
    picture.setImage(thumbnail);
  }

  void setDone(boolean isDone) {
    done.setVisible(isDone);
    setAccessibleText(entry.title() + (isDone ? ", done" : ""));
  }
}
