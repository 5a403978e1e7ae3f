package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.sightline.course.export.site.Site;
import org.sightline.world.format.ScenarioWriter;

/** Python in a site's lessons. To run it needs -Dsightline.pyodide=FOLDER. */
class PagePythonTest extends PageFixture {
  private void writeSite(Path pyodide) throws Exception {
    Path course = Files.createDirectories(folder.resolve("course"));
    for (String file : new String[] {"1-one.json", "2-two.json"}) {
      Files.writeString(course.resolve(file), ScenarioWriter.text(lesson("first-search")));
    }
    Site.write(course, folder.resolve("site"), pyodide, share -> {});
    browser.get(folder.resolve("site/index.html").toUri().toString());
    script("localStorage.clear()");
  }

  private void openEditor(String lesson, String menuItem) {
    visit(folder.resolve("site/" + lesson + ".html").toUri().toString());
    tap("#menu", menuItem);
    eventually(() -> find("#python"));
  }

  private void write(String code) {
    type("#python", Keys.chord(Keys.CONTROL, "a"), code);
  }

  private String code() {
    return find("#python").getDomProperty("value");
  }

  private String codeAfterReload() {
    browser.navigate().refresh();
    awaitStart();
    return code();
  }

  private void choose(String list, String label) {
    find(list).findElement(By.xpath("option[. = '" + label + "']")).click();
    awaitPictures();
  }

  @Test
  void eachLessonKeepsItsOwnCodeWhichStartsAsACopyOfTheLatest() throws Exception {
    writeSite(null);
    String first = browser.getWindowHandle();
    openEditor("one", "#write-python");
    write("one = 1");
    browser.switchTo().newWindow(WindowType.TAB);
    openEditor("two", "#write-python");
    assertThat(code()).isEqualTo("one = 1");
    expect("#borrowed", "a copy of the code that you wrote last");
    write("two = 2");
    browser.close();
    browser.switchTo().window(first);
    assertThat(codeAfterReload()).isEqualTo("one = 1");
    assertAccessible();
    choose("#copy-python", "The lesson two");
    assertThat(code()).isEqualTo("two = 2");
    choose("#copy-python", "What the last copy replaced");
    assertThat(codeAfterReload()).isEqualTo("one = 1");
  }

  @Test
  void twoTabsOfOneLessonShowTheSameCode() throws Exception {
    writeSite(null);
    String first = browser.getWindowHandle();
    openEditor("one", "#write-python");
    write("a = 1");
    browser.switchTo().newWindow(WindowType.TAB);
    openEditor("one", "#write-python");
    write("a = 1; b = 2");
    browser.close();
    browser.switchTo().window(first);
    eventually(() -> assertThat(code()).isEqualTo("a = 1; b = 2"));
  }

  @Test
  void codeThatTheFirstReleaseKeptIsFoundAndNeverOverwritten() throws Exception {
    writeSite(null);
    script("localStorage['sightline python'] = 'old_path = 1'");
    script("localStorage['sightline python behaviour'] = 'old_tank = 1'");
    openEditor("two", "#write-behaviour");
    assertThat(code()).isEqualTo("old_tank = 1");
    openEditor("one", "#write-python");
    assertThat(code()).isEqualTo("old_path = 1");
    write("new = 1");
    choose("#copy-python", "Your earlier code");
    assertThat(code()).isEqualTo("old_path = 1");
  }

  @Test
  void codeThatCannotBeKeptWarnsOnLeaving() throws Exception {
    writeSite(null);
    openEditor("one", "#write-python");
    assertThat(warnsOnLeaving()).isFalse();
    fill("localStorage");
    write("a = 1");
    assertThat(warnsOnLeaving()).isTrue();
    script("localStorage.clear()");
    assertThat(warnsOnLeaving()).isFalse();
    assertThat(codeAfterReload()).isEqualTo("a = 1");
  }

  @Test
  void onAMapWithBothKindsOfCodeEachRunsInItsOwnLane() throws Exception {
    String pyodide = System.getProperty("sightline.pyodide", "");
    Assumptions.assumeFalse(pyodide.isEmpty());
    writeSite(Path.of(pyodide));
    openEditor("one", "#write-python");
    tap("#menu", "#write-behaviour", "#run-python");
    expect("#narration", "A ray at");
    tap("#menu", "#write-python");
    assertThat(code()).contains("def find_path");
    tap("#run-python");
    expect("#narration", "begins find_path");
    choose("#python-kind", "Behaviour");
    assertThat(code()).contains("def think");
  }

  @Test
  void aPastedScriptRunsOnItsOwnMapWithItsVariablesAndItsBugIsFound() throws Exception {
    String pyodide = System.getProperty("sightline.pyodide", "");
    Assumptions.assumeFalse(pyodide.isEmpty());
    writeSite(Path.of(pyodide));
    openEditor("one", "#write-python");
    type("#python", Keys.chord(Keys.CONTROL, "a"));
    script(
        "document.execCommand('insertText', false, arguments[0])",
        Files.readString(Path.of("scenarios/03-bug-museum/12-from-a-tutorial.py")));
    tap("#run-python");
    expect("#on-this-map", "its path costs 10, but the cheapest costs 8");
    expect("#findings", "Sightline calls astar(maze, start, end)");
    tap("#find-my-bug");
    expect("#findings", "the heuristic overestimates");
    expect("#narration", "Line 32 sets child.h");
    tap("#tab-variables");
    expect("body", "child = Node(pos=");
    assertAccessible();
  }
}
