package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.files.ScenarioFiles;
import org.sightline.scene.Roles;
import org.sightline.scene.Theme;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.References;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Wander;
import org.sightline.world.format.BadInput;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class RenderCommandTest {
  private static final String MARKUP = "=<script>alert(1)</script> & \"so\"";

  @TempDir Path folder;

  private Path save(Scenario scenario) throws BadInput {
    ScenarioFiles.write(scenario, folder.resolve("in.json"));
    return folder.resolve("in.json");
  }

  private static Scenario corridor() {
    return Maps.chase(
        Maps.of("......", "..#...", "......"),
        Maps.centre(0, 1),
        Maps.centre(5, 1),
        Pathfind.DEFAULTS);
  }

  private Path render(Scenario scenario, String name, Object... flags) throws BadInput {
    Shell shell =
        Shell.sightline(
            Stream.concat(
                    Stream.of("render", save(scenario), "-o", folder.resolve(name)),
                    Stream.of(flags))
                .toArray());
    assertThat(shell.err()).isEmpty();
    assertThat(shell.status()).isZero();
    return folder.resolve(name);
  }

  @Test
  void aPngHasTheWallWhereTheMapHasIt() throws Exception {
    // With margins of 24, each cell is 50 px.
    BufferedImage picture =
        ImageIO.read(
            render(
                    corridor(),
                    "a.PNG",
                    "--frame",
                    0,
                    "--map-only",
                    "--size",
                    "348x198",
                    "--theme",
                    "Dark")
                .toFile());
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(348, 198);
    assertThat(picture.getRGB(24 + 125, 24 + 75)).isEqualTo(Theme.DARK.style(Roles.WALL).fill());
    assertThat(picture.getRGB(24 + 175, 24 + 75)).isEqualTo(Theme.DARK.style(Roles.GRASS).fill());
  }

  @Test
  void anSvgShowsTheStepAndKeepsTextAsText() throws Exception {
    Scenario scenario = References.renamed(corridor().withTitle(MARKUP + "\u0001"), "t1", "<b>");
    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(render(scenario, "a.svg", "--frame", 1, "--step", 3).toFile());
    assertThat(
            svg.getElementsByTagName("script").getLength()
                + svg.getElementsByTagName("b").getLength())
        .isZero();
    assertThat(svg.getDocumentElement().getTextContent().replace('\u00a0', ' '))
        .contains(MARKUP, "<b>", "Expand (0, 1): it is the only open cell, with f = 5.");
  }

  @Test
  void aGifEndsOnThePictureThatAPngOfItsEndShows() throws Exception {
    Path gif =
        render(
            corridor(),
            "a.gif",
            "--frame",
            1,
            "--to-frame",
            40,
            "--detail",
            "frames",
            "--every",
            10,
            "--map-only",
            "--size",
            "348x198");
    BufferedImage still =
        ImageIO.read(
            render(corridor(), "a.png", "--frame", 40, "--map-only", "--size", "348x198").toFile());
    BufferedImage played = new BufferedImage(348, 198, BufferedImage.TYPE_INT_RGB);
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (var in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).as("frames 1, 11, 21, 31 and 40").isEqualTo(5);
      for (int i = 0; i < 5; i++) {
        var place =
            (Element)
                reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0").getFirstChild();
        played
            .getGraphics()
            .drawImage(
                reader.read(i),
                Integer.parseInt(place.getAttribute("imageLeftPosition")),
                Integer.parseInt(place.getAttribute("imageTopPosition")),
                null);
      }
    }
    long same =
        IntStream.range(0, 348 * 198)
            .filter(i -> played.getRGB(i % 348, i / 348) == still.getRGB(i % 348, i / 348))
            .count();
    assertThat(same).as("all but rare shades at edges").isGreaterThan(348 * 198 * 95 / 100);
  }

  @Test
  void aCsvHasEveryStepAndNoFormula() throws Exception {
    Scenario scenario = References.renamed(corridor(), "t1", MARKUP);
    String text = Files.readString(render(scenario, "a.csv", "--to-frame", 1)).substring(1);
    List<CSVRecord> rows =
        CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(text)).getRecords();
    assertThat(rows)
        .extracting(row -> row.get("narration"))
        .isEqualTo(Played.of(scenario, 1).narration(MARKUP, 1));
    assertThat(rows).extracting(row -> row.get("lane")).containsOnly("'" + MARKUP);
  }

  @Test
  void aBookmarkGivesThePlace() throws Exception {
    Scenario scenario =
        corridor()
            .withBookmarks(List.of(Bookmark.DEFAULTS.withCaption("Here").withFrame(1).withStep(3)));
    Scenario asking =
        scenario.withBookmarks(
            List.of(scenario.bookmarks().get(0).withStep(12).withQuestion(Question.DEFAULTS)));
    assertThat(render(asking, "q.svg", "--bookmark", 1))
        .content(StandardCharsets.UTF_8)
        .contains("Which cell is expanded next", "g 1")
        .doesNotContain(">f 5");
    assertThat(render(scenario, "a.svg", "--bookmark", 1))
        .hasSameTextualContentAs(render(scenario, "b.svg", "--frame", 1, "--step", 3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.gif  | --to-frame 5000              | more than 600 pictures, and the limit is 600. End it sooner
          a.gif  | --frame 9 --to-frame 3       | ends before it begins
          a.pdf  | --frame 1                    | must end in .png, .svg, .gif, .html or .csv
          a.png  | --to-frame 9                 | a picture shows one position
          a.png  | --frame -1                   | --frame is -1, but must be from 0
          a.png  | --tank t2                    | did you mean "t1"?
          a.png  | --size 9000x9000             | from 640 to 4096
          a.png  | --bookmark 1                 | no bookmarks
          a.png  | --hide opne                  | did you mean "open"?
          a.png  | --worksheets 3               | must end in .html
          a.html | --worksheets 501             | from 1 to 500
          """)
  void refusalsSayWhyAndWriteNothing(String name, String flags, String message) throws Exception {
    Path endless =
        save(Maps.chase(Maps.empty(9, 9), Maps.centre(1, 1), Maps.centre(7, 7), Wander.DEFAULTS));
    Shell.sightline(
            Stream.concat(
                    Stream.of("render", endless, "-o", folder.resolve(name)),
                    Stream.of(flags.split(" ")))
                .toArray())
        .assertRefused(message);
    assertThat(folder.resolve(name)).doesNotExist();
  }

  @Test
  void worksheetsRepeatWithTheirSeedAndKeepTheAnswersApart() throws Exception {
    Scenario scenario = corridor().withTitle(MARKUP);
    String sheets = Files.readString(render(scenario, "a.html", "--worksheets", 4, "--seed", 7));
    assertThat(sheets).contains("Sheet 4, seed 7").doesNotContain("<script", "<td>(");
    assertThat(Files.readString(folder.resolve("a-key.html"))).contains("Answers: ", "<td>(");
    assertThat(render(scenario, "b.html", "--worksheets", 4, "--seed", 7)).hasContent(sheets);
  }
}
