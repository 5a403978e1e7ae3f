package org.sightline.session.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.sightline.session.markdown.Element.Kind;

class MarkdownParserTest {
  private static List<Element> all(Kind kind, String source) {
    return all(kind, MarkdownParser.parse(source));
  }

  private static List<Element> all(Kind kind, Element text) {
    return text.flattened().stream().filter(element -> element.kind() == kind).toList();
  }

  private static String words(String source) {
    return MarkdownParser.parse(source).words();
  }

  @Test
  void markupLeavesOnlyItsWords() {
    assertThat(words("## A\\*\r\n\r\n*g* + `h`\r\nis **f**\n\n[unused]: x\n\n- one\n- two"))
        .isEqualTo("A*\ng + h is f\none\ntwo\n");
    assertThat(all(Kind.HEADING, "### x")).extracting(Element::value).containsExactly("3");
    assertThat(all(Kind.NUMBERED_LIST, "7. x")).extracting(Element::value).containsExactly("7");
  }

  @Test
  void htmlStaysTextAndOtherLinksShowTheirAddresses() {
    String source = "<script>x</script>\n\n<b>a</b> [b](javascript:x) <https://example.org>";
    assertThat(words(source))
        .isEqualTo("<script>x</script>\n<b>a</b> b (javascript:x) https://example.org\n");
    assertThat(all(Kind.LINK, source)).isEmpty();
  }

  @Test
  void aLinkToAControlIsStressedAndNeverShowsItsAddress() {
    String source = "[N](sightline:action/play) [Wall](Sightline:Tool/wall) [odd](sightline:odd)";
    assertThat(words(source)).isEqualTo("N Wall odd\n");
    assertThat(all(Kind.STRONG, source)).extracting(Element::words).containsExactly("N");
    assertThat(all(Kind.EMPHASIS, source))
        .extracting(Element::words)
        .containsExactly("Wall", "odd");
  }

  @Test
  void eachPictureFileIsLookedForOnceAndOnlyTheFirstTwentyAre() {
    List<String> asked = new ArrayList<>();
    String source =
        IntStream.range(0, 60).mapToObj(i -> "![p](" + i / 2 + ")").collect(Collectors.joining());
    Element text =
        MarkdownParser.parse(
            source,
            address -> {
              asked.add(address);
              return Optional.of("data:image/png;base64,");
            });
    assertThat(asked).hasSize(20).doesNotHaveDuplicates();
    assertThat(all(Kind.PICTURE, text)).hasSize(40);
  }

  @Test
  void aPictureFromTheWebLeavesItsDescription() {
    String source = "![a *plan*](https://example.org/a.png)";
    assertThat(words(source)).isEqualTo("[picture: a plan]\n");
    assertThat(all(Kind.PICTURE, source)).isEmpty();
  }

  @Test
  void tablesAreCutAfterAThousandCells() {
    String source = "a|b\n-|-\n" + "1|2\n".repeat(600);
    assertThat(all(Kind.ROW, source)).hasSize(500 + 1);
    assertThat(words(source)).endsWith("…\n");
  }

  @Test
  void aTableWhoseShortRowsWouldMakeMillionsOfCellsStaysText() {
    String source = "a|".repeat(2000) + "\n" + "-|".repeat(2000) + "\n" + "x|\n".repeat(2000);
    assertThat(all(Kind.TABLE, source)).isEmpty();
    assertThat(words(source)).startsWith("a|a|");
  }

  @Property(tries = 300, seed = "27")
  void noTextMakesADeepTree(
      @ForAll @Size(min = 1, max = 6) List<@From("markup") String> pieces,
      @ForAll @IntRange(min = 1, max = 200) int times) {
    String source = pieces.stream().map(piece -> piece.repeat(times)).collect(Collectors.joining());
    // Eleven lists with an item each, a table's three levels, and eleven levels of stress.
    assertThat(depthOf(MarkdownParser.parse(source))).isLessThanOrEqualTo(42);
  }

  @Provide
  Arbitrary<String> markup() {
    return Arbitraries.of(
        "> ",
        "- ",
        "1. ",
        "*",
        "_a ",
        " a_",
        "[",
        "![",
        "](x)",
        "](sightline:tab/x)",
        "a",
        "\n",
        "a|",
        "-|",
        "`",
        "<b>");
  }

  private static int depthOf(Element element) {
    return 1 + element.children().stream().mapToInt(MarkdownParserTest::depthOf).max().orElse(0);
  }
}
