package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.check.Source;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.scene.Theme;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * Regenerates screenshots/ from the real window: ./mvnw test -Dtest=Screenshots. With
 * -Dsightline.lessonShots=FOLDER it also shoots every bookmark of every lesson, or of those whose
 * path has -Dsightline.only in it, in the light theme or in -Dsightline.theme.
 */
class Screenshots extends WindowFixture {
  private static final Path FOLDER = Path.of("screenshots");

  @BeforeEach
  void size() {
    interact(
        () -> {
          window.stage().setMinHeight(0);
          window.stage().setWidth(1280);
          window.stage().setHeight(720);
        });
  }

  private void shoot(Path file) throws IOException {
    eventually(() -> assertThat(window.debugger().isCaughtUp()).isTrue());
    sleep(350);
    WritableImage shot = onFx(() -> window.map().getScene().snapshot(null));
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    int[] pixels = new int[width * height];
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    assertThat(ImageIO.write(image, "png", file.toFile())).isTrue();
  }

  private void show(Scenario lesson, int bookmark, Theme theme) {
    load(lesson);
    interact(() -> window.map().themeProperty().set(theme));
    goTo(bookmark);
  }

  private void goTo(int bookmark) {
    interact(() -> window.session().tour().go(bookmark - 1));
  }

  @Test
  void theManual() throws IOException {
    show(Bundled.lesson("first-search"), 3, Theme.LIGHT);
    clickOn("#tab-open-list").moveTo("#narration");
    shoot(FOLDER.resolve("astar.png"));
    show(Bundled.lesson("first-search"), 2, Theme.LIGHT);
    shoot(FOLDER.resolve("predict.png"));
    show(Bundled.lesson("four-phases"), 5, Theme.DARK);
    shoot(FOLDER.resolve("circumnavigation.png"));
    show(Bundled.lesson("guard-as-a-tree"), 3, Theme.LIGHT);
    shoot(FOLDER.resolve("decisions.png"));
    interact(() -> window.session().panes().presenting().set(true));
    push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);
    shoot(FOLDER.resolve("presenting.png"));
    interact(() -> window.session().panes().presenting().set(false));
    push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);

    show(Bundled.lesson("romania-a-star"), 3, Theme.LIGHT);
    shoot(FOLDER.resolve("graph.png"));
    show(Bundled.lesson("first-search"), 0, Theme.LIGHT);
    push(KeyCode.SHORTCUT, KeyCode.L);
    eventually(
        () ->
            assertThat(lookup(".lesson-card .image-view").queryAllAs(ImageView.class))
                .hasSameSizeAs(Lessons.bundled())
                .allMatch(picture -> picture.getImage() != null));
    shoot(FOLDER.resolve("gallery.png"));
  }

  @Test
  @EnabledIfSystemProperty(named = "sightline.lessonShots", matches = ".+")
  void everyBookmark() throws IOException, BadInput {
    Path out = Files.createDirectories(Path.of(System.getProperty("sightline.lessonShots")));
    Theme theme =
        Theme.valueOf(System.getProperty("sightline.theme", "light").toUpperCase(Locale.ROOT));
    interact(() -> window.map().themeProperty().set(theme));
    for (Lesson lesson : Lessons.bundled()) {
      String name = lesson.folder() + "-" + lesson.file().replace(".json", "");
      if (!Pattern.compile(System.getProperty("sightline.only", "")).matcher(name).find()) {
        continue;
      }
      BooleanSupplier stillOpen = onFx(() -> document().stillOpen());
      interact(() -> window.files().open(lesson));
      eventually(() -> assertThat(stillOpen.getAsBoolean()).isFalse());
      if (Source.ofExhibit(lesson).isPresent()) {
        type(KeyCode.F7);
        eventually(() -> assertThat(window.debugger().code()).isNotEqualTo(StudentProgram.NONE));
      }
      for (int bookmark = 0; bookmark <= lesson.read().bookmarks().size(); bookmark++) {
        goTo(bookmark);
        shoot(out.resolve(name + "-" + bookmark + ".png"));
      }
    }
  }
}
