package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.sightline.Maps;
import org.sightline.course.export.Worksheets;
import org.sightline.course.export.site.LivePage;
import org.sightline.course.export.site.Site;
import org.sightline.scene.Theme;
import org.sightline.session.SessionState;
import org.sightline.world.Bookmark;
import org.sightline.world.LayerId;
import org.sightline.world.References;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.ScenarioWriter;

class PageUseTest extends PageFixture {
  private static final String MARKUP = "</script><img src=x onerror=\"document.title='run'\"><!--";
  private static final Scenario DETOUR =
      Maps.chase(
          Maps.of("......", "..#...", "......"),
          Maps.centre(0, 1),
          Maps.centre(5, 1),
          Pathfind.DEFAULTS);

  @Test
  void itStepsBothWaysByTouchAndByKeysWithItsControlsInView() throws Exception {
    open(DETOUR);
    tap("#step-forward", "#step-forward", "#step-forward");
    expect("#narration", "Expand (0, 1): it is the only open cell, with f = 5.");
    tap("#tab-pseudocode");
    expect("#code [aria-current=true]", "expand the one with the lowest f = g + h");
    type("#map", Keys.chord(Keys.SHIFT, Keys.RIGHT));
    expect("#narration", "Expand (1, 1)");
    find("#step-size option[value='1']").click();
    tap("#step-back");
    expect("#narration", "Expand (0, 1)");
    tap("#more", "#go-to-end");
    expect("#narration", "p1");
    assertThat(find("#narration").getDomAttribute("aria-live")).isEqualTo("polite");
    assertThat(boundsOf("#side").bottom()).isLessThanOrEqualTo(720);
    assertThat(boundsOf("#map").height()).isGreaterThan(220);
  }

  @Test
  void aQuestionIsAnsweredAndScored() throws Exception {
    open(lesson("first-search"));
    tap("#next-bookmark", "#next-bookmark");
    expect("#narration", "Which cell is expanded next");
    assertAccessible();
    type("#answer-cell", "4, 5");
    type("#answer-f", "10.66", Keys.ENTER);
    expect("#score", "1 of 1");
  }

  @Test
  void anEditIsInTheLinkSurvivesAReloadAndCanStillBeUndone() throws Exception {
    String plain = open(DETOUR);
    tap("#edit", "#tool-wall");
    touch(onScreen(DETOUR, Maps.centre(3, 0)), onScreen(DETOUR, Maps.centre(3, 1)));
    assertThat(linkAfter(plain).scenario().tiles()).hasToString("...#..\n..##..\n......");
    String edited = browser.getCurrentUrl();
    tap("#edit", "#step-forward", "#step-forward");
    assertThat(linkAfter(edited).state().place().frame()).isEqualTo(1);
    expect("#place", "step 2 /");
    browser.navigate().refresh();
    awaitStart();
    expect("#place", "step 2 /");
    // The address may still be a step behind, so only a change of scenario shows the undo.
    assertThat(linkAfter(plain).scenario()).isNotNull();
    tap("#undo");
    eventually(() -> assertThat(assertDoesNotThrow(() -> linkAfter(plain)).scenario()).isNull());
  }

  @Test
  void aLinkOpensItsScenarioAndADamagedOneSaysSo() throws Exception {
    String page = open(DETOUR);
    String fragment =
        new Link(
                SessionState.at(Bookmark.DEFAULTS.withFrame(1).withStep(3), -1),
                DETOUR.withTitle(MARKUP))
            .fragment()
            .orElseThrow();
    visit(page + "#" + fragment);
    expect("#narration", "Expand (0, 1)");
    assertThat(text("h1")).isEqualTo(MARKUP);
    visit(page + "#" + fragment.substring(0, fragment.length() - 9));
    expect("#problem", "damaged or cut short");
    visit(page + "#1." + "A".repeat(Link.LONGEST));
    expect("#problem", "too long");
  }

  @Test
  void aFileOpensAsPeopleSaveItAndABadOneLosesNothing() throws Exception {
    open(DETOUR.withTitle("Before"));
    find("#file")
        .sendKeys(
            Files.writeString(folder.resolve("bad.json"), "{\"format\": 1,\n\"tiles\": [3]}")
                .toString());
    expect("#problem", "bad.json");
    assertThat(text("h1")).isEqualTo("Before");
    find("#file")
        .sendKeys(
            Files.writeString(
                    folder.resolve("GOOD.JSON"),
                    "\uFEFF" + ScenarioWriter.text(DETOUR.withTitle("Zoë")).replace("\n", "\r\n"))
                .toString());
    expect("h1", "Zoë");
  }

  @Test
  void usersTextStaysTextAndNothingIsLoaded() throws Exception {
    ImageIO.write(
        new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("a.png").toFile());
    open(
        References.renamed(DETOUR, "t1", MARKUP)
            .withTitle(MARKUP)
            .withNotes(
                "**Bold** " + MARKUP + "\n\n![a](a.png) ![c](../c.png) [b](javascript:alert(1))")
            .withBookmarks(List.of(Bookmark.DEFAULTS.withCaption(MARKUP).withFrame(1))));
    tap("#next-bookmark");
    expect("#caption", MARKUP);
    assertThat(List.of(browser.getTitle(), text("h1"))).containsOnly(MARKUP);
    assertThat(text("#notes strong")).isEqualTo("Bold");
    assertThat(script("[...document.images].map(image => image.naturalWidth)"))
        .isEqualTo(List.of(3L));
    assertThat(script("document.links.length + performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  @Test
  void itOpensAtItsStartInItsTheme() throws Exception {
    open(
        new LivePage(
            DETOUR,
            "a",
            null,
            SessionState.at(
                Bookmark.DEFAULTS.withFrame(1).withStep(3).withHidden(List.of(LayerId.OPEN)), -1),
            Theme.DARK));
    expect("#narration", "Expand (0, 1)");
    eventually(
        () -> assertThat(find("#more-layers").getDomProperty("textContent")).contains("Open list"));
    assertThat(script("getComputedStyle(document.documentElement).colorScheme")).isEqualTo("dark");
  }

  @Test
  void aScenarioPastTheLimitSaysToUseTheDesktop() throws Exception {
    open(Maps.empty(513, 512));
    expect("#problem", "on a desktop");
  }

  @ParameterizedTest
  @CsvSource({
    "first-search, light",
    "romania-a-star, dark",
    "squad-alert, light",
    "orientation, dark",
    "four-searches, light"
  })
  void noTabHasASeriousFaultOfAccessibility(String stem, String colours) throws Exception {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colours))));
    open(lesson(stem));
    assertThat(script("getComputedStyle(document.documentElement).colorScheme")).isEqualTo(colours);
    tap("#step-forward", "#step-forward", "#step-forward");
    for (Object tab :
        (List<?>)
            script(
                "[...document.querySelectorAll('[role=tab]')].map(tab => '#' +"
                    + " tab.id).reverse()")) {
      tap((String) tab);
      assertAccessible();
    }
    tap("#edit");
    assertAccessible();
    tap("#menu");
    assertAccessible();
  }

  @Test
  void aSiteLeadsFromItsGalleryThroughItsLessons() throws Exception {
    Path course = Files.createDirectories(folder.resolve("course"));
    Files.writeString(course.resolve("1-one.json"), ScenarioWriter.text(DETOUR.withTitle(MARKUP)));
    Files.writeString(
        course.resolve("2-two.json"), ScenarioWriter.text(DETOUR.withTitle("Second")));
    Site.write(course, folder.resolve("site"), null, share -> {});
    browser.get(folder.resolve("site/index.html").toUri().toString());
    assertAccessible();
    assertThat(text("li")).isEqualTo(MARKUP);
    find("li a").click();
    awaitStart();
    find("#next-bookmark").click();
    expect("h1", "Second");
  }

  @Test
  void worksheetsFitAPhone() throws Exception {
    for (String stem : List.of("first-search", "romania-a-star")) {
      Path key = Worksheets.write(lesson(stem), 1, 2, Set.of(), folder.resolve(stem + ".html"));
      browser.get(key.toUri().toString());
      assertAccessible();
    }
  }
}
