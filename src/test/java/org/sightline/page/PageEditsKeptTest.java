package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.sightline.Maps;
import org.sightline.course.export.site.Site;
import org.sightline.session.SessionState;
import org.sightline.world.Scenario;
import org.sightline.world.format.ScenarioWriter;

/** A student's edits of a lesson are not lost. Most edits here change the title, which is shown. */
class PageEditsKeptTest extends PageFixture {
  private static final Scenario FIELD = Maps.empty(6, 4).withTitle("Lesson");
  private static final String TITLE = "input[aria-label=Title]";

  private HttpServer server;
  private String address;

  @BeforeEach
  void openLesson() throws Exception {
    Path course = Files.createDirectories(folder.resolve("course"));
    Files.writeString(course.resolve("1-one.json"), ScenarioWriter.text(FIELD));
    Site.write(course, folder.resolve("site"), null, share -> {});
    address = folder.resolve("site/one.html").toUri().toString();
    visit(address);
  }

  @AfterEach
  void clean() {
    browser.get(address.replace("one.html", "index.html"));
    script("(localStorage.clear(), sessionStorage.clear())");
    if (server != null) {
      server.stop(0);
      server = null;
    }
  }

  /** A browser keeps a served page alive for Back, but loads a page from the disk again. */
  private void serve() throws Exception {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          byte[] file =
              Files.readAllBytes(folder.resolve("site" + exchange.getRequestURI().getPath()));
          exchange.sendResponseHeaders(200, file.length);
          exchange.getResponseBody().write(file);
          exchange.close();
        });
    server.start();
    address = "http://localhost:" + server.getAddress().getPort() + "/one.html";
    visit(address);
  }

  private void typeTitle(String title) {
    if (script("document.querySelector(arguments[0])", TITLE) == null) {
      tap("#tab-properties");
    }
    type(TITLE, Keys.chord(Keys.CONTROL, "a"), title);
  }

  private void retitle(String title) {
    typeTitle(title);
    type(TITLE, Keys.ENTER);
    expect("h1", title);
  }

  private void retitleInAddress(String title) {
    retitle(title);
    expectInAddress(title);
  }

  private void expectInAddress(String title) {
    eventually(
        () ->
            assertThatCode(
                    () ->
                        assertThat(linkAfter("").scenario())
                            .isNotNull()
                            .returns(title, Scenario::title))
                .doesNotThrowAnyException());
  }

  private void reload() {
    browser.navigate().refresh();
    awaitStart();
  }

  private void closeAndOpenAgain() {
    String old = browser.getWindowHandle();
    String fresh = browser.switchTo().newWindow(WindowType.TAB).getWindowHandle();
    browser.switchTo().window(old).close();
    browser.switchTo().window(fresh);
    visit(address);
  }

  private void openFile(String name, Scenario scenario) throws Exception {
    find("#file")
        .sendKeys("" + Files.writeString(folder.resolve(name), ScenarioWriter.text(scenario)));
    expect("h1", scenario.title());
  }

  private String downloadedName() {
    script(
        "void (HTMLAnchorElement.prototype.click = function () { self.offered = this.download })");
    tap("#menu", "#download");
    return (String) script("self.offered");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void backAndForwardShowTheNewestWork(boolean served) throws Exception {
    if (served) {
      serve();
    }
    retitleInAddress("Older");
    find("#gallery").click();
    eventually(() -> find("li a").click());
    awaitStart();
    retitleInAddress("Newer");
    browser.navigate().back();
    browser.navigate().back();
    awaitStart();
    assertThat(text("h1")).isEqualTo("Newer");
    retitleInAddress("Newest");
    browser.navigate().forward();
    browser.navigate().forward();
    awaitStart();
    assertThat(text("h1")).isEqualTo("Newest");
    tap("#undo");
    expect("h1", "Newer");
  }

  @Test
  void aLinkOverAnEditSaysHowToGetItBackAndBackChangesNoMap() {
    retitleInAddress("Mine");
    browser.get(
        address
            + "#"
            + new Link(SessionState.START, FIELD.withTitle("Linked")).fragment().orElseThrow());
    expect("h1", "Linked");
    assertThat(text("#notice")).isEqualTo("Undo brings back what you had.");
    retitleInAddress("Linked and edited");
    browser.navigate().back();
    expectInAddress("Linked and edited");
    tap("#undo", "#undo");
    expect("h1", "Mine");
  }

  @Test
  void anEditWhilePlayingIsInTheAddress() throws Exception {
    Scenario endless = lesson("flock");
    open(endless);
    tap("#play-or-pause");
    retitleInAddress("Playing");
    assertThat(find("#play-or-pause").getDomAttribute("aria-pressed")).isEqualTo("true");
  }

  @Test
  void aClosedTabsEditIsOfferedAgainUnderItsFilesName() throws Exception {
    openFile("mine.json", FIELD.withTitle("Mine"));
    retitle("Edited");
    assertThat(warnsOnLeaving()).isFalse();
    closeAndOpenAgain();
    assertThat(text("h1")).isEqualTo("Lesson");
    assertAccessible();
    tap("#bring-back");
    expect("h1", "Edited");
    assertThat(downloadedName()).isEqualTo("mine.json");
  }

  @Test
  void neitherAnotherTabNorAnOpenedFileReplacesAKeptEdit() throws Exception {
    retitle("First tab");
    openFile("other.json", FIELD.withTitle("Other"));
    retitle("Over a file");
    closeAndOpenAgain();
    retitle("Second tab");
    closeAndOpenAgain();
    tap("#menu", "#earlier-changes");
    assertAccessible();
    assertThat(text("dialog")).containsSubsequence("Second tab", "Over a file", "First tab");
    tap("#draft-3");
    expect("h1", "First tab");
    tap("#menu", "#earlier-changes", "#forget-drafts", "#undo");
    closeAndOpenAgain();
    assertThat(script("document.querySelector('#bring-back')")).isNull();
  }

  @Test
  void textThatIsStillBeingTypedOutlivesAReload() {
    typeTitle("Half typed");
    reload();
    assertThat(text("h1")).isEqualTo("Half typed");
  }

  @Test
  void aMapTooLargeForALinkOutlivesAReloadAndClosing() throws Exception {
    Random random = new Random(1);
    String[] rows =
        Stream.generate(
                () ->
                    random
                        .ints(512, 0, 8)
                        .mapToObj(tile -> "" + ".#234567".charAt(tile))
                        .collect(Collectors.joining()))
            .limit(512)
            .toArray(String[]::new);
    Scenario large = Maps.of(rows).withTitle("Large");
    assertThat(new Link(SessionState.START, large).fragment()).isEmpty();
    openFile("large.json", large);
    retitle("Large and edited");
    reload();
    assertThat(text("h1")).isEqualTo("Large and edited");
    closeAndOpenAgain();
    tap("#bring-back");
    expect("h1", "Large and edited");
  }

  @Test
  void withFullStorageThePageWarnsUntilTheWorkIsDownloadedAndBringsNoOlderMapBack() {
    retitleInAddress("Older");
    reload();
    fill("localStorage");
    fill("sessionStorage");
    retitleInAddress("Newer, and too long for the room that is left");
    expect("#problem", "download");
    assertThat(warnsOnLeaving()).isTrue();
    downloadedName();
    assertThat(warnsOnLeaving()).isFalse();
    reload();
    assertThat(text("h1")).startsWith("Newer");
  }

  @Test
  void withStorageRefusedAnUntouchedLessonIsLeftFreelyAndAnEditedOneIsNot() {
    Object added =
        browser
            .executeCdpCommand(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of(
                    "source",
                    "for (const name of ['localStorage', 'sessionStorage'])"
                        + " Object.defineProperty(window, name, {get() { throw Error('refused')"
                        + " }})"))
            .get("identifier");
    reload();
    browser.executeCdpCommand(
        "Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", added));
    assertThat(warnsOnLeaving()).isFalse();
    retitle("Edited");
    assertThat(warnsOnLeaving()).isTrue();
  }

  @Test
  void aDownloadsNameFollowsUndoRedoReloadAndStartingAgain() throws Exception {
    openFile("mine.json", FIELD.withTitle("Mine"));
    tap("#undo");
    assertThat(downloadedName()).isEqualTo("one.json");
    tap("#edit", "#redo");
    reload();
    assertThat(downloadedName()).isEqualTo("mine.json");
    tap("#menu", "#start-again");
    assertThat(downloadedName()).isEqualTo("one.json");
    tap("#undo");
    assertThat(downloadedName()).isEqualTo("mine.json");
  }
}
