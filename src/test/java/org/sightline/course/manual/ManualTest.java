package org.sightline.course.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.session.markdown.Element;

class ManualTest {
  @Test
  void theReadmesTableListsEveryPageOfDocs() throws Exception {
    try (Stream<Path> files = Files.list(Path.of("docs"))) {
      assertThat(Manual.pages())
          .extracting(Manual.Page::file)
          .containsAll(
              files
                  .map(file -> "docs/" + file.getFileName())
                  .filter(name -> name.endsWith(".md"))
                  .toList());
    }
  }

  @Test
  void everyLinkToAHeadingFindsItAndEveryPictureIsThere() {
    for (Manual.Page page : Manual.pages()) {
      List<Element> parts = page.parsed().flattened();
      parts.stream()
          .filter(part -> part.kind() == Element.Kind.LINK)
          .flatMap(link -> page.target(link.value()).stream())
          .filter(place -> !place.anchor().isEmpty())
          .forEach(
              place ->
                  assertThat(place.page().anchors())
                      .as("a link in %s to %s", page.file(), place.page().file())
                      .contains(place.anchor()));
      assertThat(parts)
          .as(page.file())
          .filteredOn(part -> part.kind() == Element.Kind.PICTURE)
          .hasSize((int) page.source().lines().filter(line -> line.startsWith("![")).count());
    }
  }

  @Test
  void aLinkIsFoundFromItsOwnPageAndAnAnchorIsSpeltAsOnGitHub() {
    Manual.Page changes = new Manual.Page("", "CHANGELOG.md");
    Manual.Place place = changes.target("docs/homework.md#a-pathfinders-rules").orElseThrow();
    assertThat(place.page().anchors()).contains("a-pathfinders-rules");
    assertThat(place.page().target("graphs.md").orElseThrow().page().title()).isEqualTo("Graphs");
    assertThat(place.page().target("../examples/homework")).isEmpty();
  }
}
