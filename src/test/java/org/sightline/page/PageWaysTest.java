package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.sightline.Maps;
import org.sightline.course.export.site.Site;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.TextFile;
import org.sightline.files.graph.paste.PastedGraph;
import org.sightline.files.graph.paste.Pastes;
import org.sightline.session.edit.Blank;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.DrawnGraph;

/** Finding the way in a browser: a site's gallery, blank scenarios, pasting and the manual. */
class PageWaysTest extends PageFixture {
  private static final Scenario TWO_STOPS =
      Maps.empty(3, 3)
          .withBookmarks(
              List.of(Bookmark.DEFAULTS.withCaption("One"), Bookmark.DEFAULTS.withCaption("Two")));

  private String site(Scenario... lessons) throws Exception {
    Path course = Files.createTempDirectory(folder, "course");
    for (int i = 0; i < lessons.length; i++) {
      ScenarioFiles.write(lessons[i], course.resolve(i + "-lesson" + i + ".json"));
    }
    Site.write(course, course.resolve("site"), null, share -> {});
    String address = course.resolve("site/index.html").toUri().toString();
    browser.get(address);
    return address;
  }

  private List<Object> found(String search) {
    type("#search", Keys.chord(Keys.CONTROL, "a"), search);
    return List.copyOf(
        (List<?>)
            script("[...document.querySelectorAll('#found b')].map(title => title.textContent)"));
  }

  private void expectUndo(String edit) {
    eventually(
        () -> assertThat(find("#undo").getDomAttribute("aria-label")).isEqualTo("Undo " + edit));
  }

  @Test
  void theGallerySearchesTitlesThenLinesThenNotes() throws Exception {
    site(
        TWO_STOPS.withTitle("Doors").withNotes("They open. A guard waits."),
        TWO_STOPS.withTitle("Walls").withNotes("Guards hide here."),
        TWO_STOPS.withTitle("A guard's day"),
        TWO_STOPS.withTitle("Guard"));
    assertThat(text("section li")).isEqualTo("Doors\nThey open.");
    assertThat(found("GUARD")).containsExactly("Guard", "A guard's day", "Walls", "Doors");
    assertThat(found("wait gua")).containsExactly("Doors");
    assertAccessible();
    assertThat(found("uard")).isEmpty();
    expect("#outcome", "No lesson");
  }

  @Test
  void aLessonIsDoneAtItsLastBookmarkUntilTheMarksAreCleared() throws Exception {
    String gallery =
        site(
            TWO_STOPS.withTitle("First"),
            TWO_STOPS.withTitle("Second"),
            TWO_STOPS.withTitle("Third"));
    visit(gallery.replace("index", "lesson0"));
    tap("#next-bookmark");
    expect("#caption", "One");
    tap("#menu", "#new-graph");
    expectUndo("new graph");
    browser.get(gallery);
    expect("#start", "Start here: First");

    visit(gallery.replace("index.html", "lesson1.html#last"));
    expect("#caption", "Two");
    browser.get(gallery);
    expect("#progress", "1 of 3 done");
    expect("#start", "Carry on: Third");
    expect("section li:nth-child(2)", "Done");
    assertAccessible();
    find("#clear-done").click();
    browser.switchTo().alert().accept();
    expect("#start", "Start here: First");
  }

  @Test
  void aNewMapIsAnEditThatUndoTakesBack() throws Exception {
    String address = open(TWO_STOPS.withTitle("Mine"));
    tap("#menu", "#new-map");
    type("#new-width", Keys.chord(Keys.CONTROL, "a"), "7", Keys.ENTER);
    assertThat(linkAfter(address).scenario()).isEqualTo(Maps.empty(7, 14));
    tap("#undo");
    expect("h1", "Mine");
  }

  @Test
  void everyNotationIsPastedAndLaidOutAsOnTheDesktop() throws Exception {
    site(TWO_STOPS);
    find("#blank-graph").click();
    awaitStart();
    List<String> texts = new ArrayList<>(Pastes.UNDIRECTED);
    texts.addAll(Pastes.DIRECTED);
    texts.add("from,to,length\nS,A,1\u202f200 m\nA,G,2 km\nS,B,5 m\nB,G,7 m\nA,B,1 m");
    for (String text : texts) {
      tap("#menu", "#menu-paste-graph");
      script(
          "(box => {box.value = arguments[0]; box.dispatchEvent(new Event('input', {bubbles:"
              + " true}))})(document.querySelector('#paste-text'))",
          text);
      tap("#paste-accept");
      expectUndo("paste a graph");
      DrawnGraph wanted = PastedGraph.read(new TextFile("", text)).scenario().graph();
      eventually(() -> assertThat(graphInLink()).as(text).isEqualTo(wanted));
      tap("#undo");
      eventually(() -> assertThat(graphInLink()).isNull());
    }
  }

  private DrawnGraph graphInLink() {
    try {
      Scenario linked =
          Link.read(StringUtils.substringAfter(browser.getCurrentUrl(), "#")).scenario();
      return linked == null ? null : linked.graph();
    } catch (BadInput notYetWritten) {
      throw new AssertionError(notYetWritten);
    }
  }

  @Test
  void aGraphThatIsPastedOnAnotherLeavesTheOthersDraft() throws Exception {
    open(Blank.GRAPH.scenario());
    for (String edge : List.of("S A 3", "S B 5")) {
      String before = browser.getCurrentUrl();
      browser.executeScript(
          """
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', arguments[0]);
          document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
          """,
          edge);
      assertThat(linkAfter(before).scenario().graph().edges()).hasSize(1);
    }
    tap("#menu", "#earlier-changes");
    assertThat(script("document.querySelectorAll('[id^=draft-]').length")).isEqualTo(2L);
  }

  @Test
  void aTextThatIsNoGraphComesBackToBeFixed() throws Exception {
    open(TWO_STOPS);
    tap("#menu", "#menu-paste-graph");
    type("#paste-text", "S A 3\nA G -4");
    tap("#paste-accept");
    expect("#paste-outcome", "line 2");
    assertAccessible();
    type("#paste-text", Keys.chord(Keys.CONTROL, Keys.END), Keys.BACK_SPACE, Keys.BACK_SPACE, "4");
    tap("#paste-accept");
    expectUndo("paste a graph");
  }

  @Test
  void theMenuOpensTheManualInALonePageAndInASite() throws Exception {
    for (String address : List.of(open(TWO_STOPS), site(TWO_STOPS).replace("index", "lesson0"))) {
      visit(address);
      String lesson = browser.getWindowHandle();
      tap("#menu");
      // A tap would wait for pictures, and a tab in the background draws none.
      find("#manual").click();
      eventually(() -> assertThat(browser.getWindowHandles()).hasSize(2));
      browser.getWindowHandles().stream()
          .filter(tab -> !tab.equals(lesson))
          .forEach(browser.switchTo()::window);
      expect("#graphs", "Paste a graph");
      assertThat(
              (List<?>)
                  script(
                      "[...document.querySelectorAll('a[href^=\"#\"]')].map(link =>"
                          + " link.hash).filter(hash => !document.getElementById(hash.slice(1)))"))
          .isEmpty();
      assertThat(script("document.images.length > 0")).isEqualTo(address.contains("lesson0"));
      script("document.querySelector('a[href=\"#graphs.worksheets\"]').click()");
      eventually(
          () -> assertThat(boundsOf("[id='graphs.worksheets']").top()).isBetween(-1.0, 60.0));
      browser.close();
      browser.switchTo().window(lesson);
    }
  }
}
