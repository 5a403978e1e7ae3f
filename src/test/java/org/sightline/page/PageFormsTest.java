package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.sightline.Maps;

/** The dialogs' forms in a browser, at a phone's size. */
class PageFormsTest extends PageFixture {
  private static final String ALL = Keys.chord(Keys.CONTROL, "a");

  @Test
  void aMapIsResizedWithinThePagesLimit() throws Exception {
    open(Maps.empty(8, 5));
    tap("#menu", "#resize");
    assertAccessible();
    type("#map-width", ALL, "4096");
    type("#map-height", ALL, "65", Keys.ENTER);
    expect("#map-outcome", "262,144 tiles");
    type("#map-width", ALL, "6");
    expect("#map-outcome", "Drops 2 columns.");
    type("#map-width", Keys.ENTER);
    eventually(
        () -> assertThat(find("#undo").getDomAttribute("aria-label")).isEqualTo("Undo resize map"));
  }

  @Test
  void aBookmarksRightCellIsTappedOnItsSmallMap() throws Exception {
    open(Maps.empty(3, 3));
    tap("#menu", "#menu-add-bookmark");
    type("#bookmark-caption", "Look");
    tap("#bookmark-map");
    assertThat(find("#bookmark-right-cells").getDomProperty("value")).isEqualTo("(1, 1)");
    type("#bookmark-question", "Where?");
    assertAccessible();
    tap("#bookmark-accept");
    expect("#caption", "Look");
  }
}
