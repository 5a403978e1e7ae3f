package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.sightline.course.export.site.Site;
import org.sightline.world.format.ScenarioWriter;

/** The bug museum in a page. To run an exhibit needs -Dsightline.pyodide=FOLDER. */
class PageMuseumTest extends PageFixture {
  private static final String FAULTY = "cells.append(cell)";

  private void writeSite(Path pyodide) throws Exception {
    Path course = Files.createDirectories(folder.resolve("course"));
    for (String stem : new String[] {"first-search", "backwards", "one-short"}) {
      Files.writeString(course.resolve(stem + ".json"), ScenarioWriter.text(lesson(stem)));
    }
    Site.write(course, folder.resolve("site"), pyodide, share -> {});
    browser.get(folder.resolve("site/index.html").toUri().toString());
    script("localStorage.clear()");
  }

  private void openLesson(String stem, String... taps) {
    visit(folder.resolve("site/" + stem + ".html").toUri().toString());
    tap(taps);
  }

  private String code() {
    return find("#python").getDomProperty("value");
  }

  /** Replaces the code as pasting does, since typing would indent each line again. */
  private void paste(String code) {
    type("#python", Keys.chord(Keys.CONTROL, "a"));
    script("document.execCommand('insertText', false, arguments[0])", code);
    tap("#done-typing");
  }

  private void choose(String list, String label) {
    find(list).findElement(By.xpath("option[. = '" + label + "']")).click();
    awaitPictures();
  }

  @Test
  void aPageOfOneLessonHasTheExhibitAndRunsNothing() throws Exception {
    open(lesson("backwards"));
    tap("#next-bookmark");
    assertThat(code()).contains(FAULTY);
    expect("#narration", "none is running");
    assertAccessible();
  }

  @Test
  void theQuestionShowsTheExhibitAsItWasWritten() throws Exception {
    open(lesson("backwards"));
    tap("#tab-code");
    paste("fix = 1");
    tap("#tab-notes", "#next-bookmark", "#next-bookmark", "#next-bookmark");
    expect("#question", "The line that");
    expect("#exhibit", FAULTY);
    assertAccessible();
  }

  @Test
  void anExhibitAndTheStudentsOwnCodeNeverReplaceEachOther() throws Exception {
    writeSite(null);
    openLesson("first-search", "#menu", "#write-python");
    paste("mine = 1");
    openLesson("backwards", "#tab-code");
    String original = code();
    assertThat(original).contains(FAULTY);
    paste("fix = 1");
    expect("#changed-exhibit", "You have changed");

    tap("#menu", "#write-python");
    assertThat(code()).isEqualTo("mine = 1");
    choose("#python-kind", "Exhibit");
    assertThat(code()).isEqualTo("fix = 1");
    openLesson("one-short", "#tab-code");
    assertThat(code()).contains("while cell in parent");

    openLesson("backwards", "#tab-code");
    assertThat(code()).isEqualTo("fix = 1");
    choose("#copy-python", "The original exhibit");
    assertThat(code()).isEqualTo(original);
    choose("#copy-python", "What the last copy replaced");
    assertThat(code()).isEqualTo("fix = 1");
    openLesson("first-search", "#menu", "#write-python");
    assertThat(code()).isEqualTo("mine = 1");
  }

  @Test
  void anExhibitIsRunTestedAndFixedOnItsLessonsMap() throws Exception {
    String pyodide = System.getProperty("sightline.pyodide", "");
    Assumptions.assumeFalse(pyodide.isEmpty());
    writeSite(Path.of(pyodide));
    openLesson("backwards", "#tab-code", "#run-python");
    expect("#on-this-map", "its path begins at (3, 1)");
    tap("#find-my-bug");
    expect("#code-status", "Wrong on");
    assertThat(text("h1")).isEqualTo(lesson("backwards").title());
    expect("#on-this-map", "its path begins at (3, 1)");

    tap("#findings .line");
    eventually(() -> assertThat(text("h1")).isNotEqualTo("It will not set off"));
    paste(code().replace(FAULTY, "cells.insert(0, cell)"));
    tap("#find-my-bug");
    expect("#code-status", "Correct");
  }

  @Test
  void theGalleryLeadsToAnEditorToPasteInto() throws Exception {
    writeSite(null);
    find("#paste").click();
    awaitStart();
    eventually(() -> assertThat(code()).contains("def find_path"));
  }

  @Test
  void anotherProgramPastedOverAnExhibitBecomesTheStudentsOwn() throws Exception {
    String pyodide = System.getProperty("sightline.pyodide", "");
    Assumptions.assumeFalse(pyodide.isEmpty());
    writeSite(Path.of(pyodide));
    openLesson("backwards", "#tab-code");
    String own = Files.readString(Path.of("src/test/resources/programs/heap.py"));
    paste(own);
    tap("#find-my-bug");
    assertThat(code()).isEqualTo(own);
    choose("#python-kind", "Exhibit");
    assertThat(code()).contains(FAULTY);
  }
}
