package org.sightline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.cli.Shell.sightline;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.Maps;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.decision.MyCode;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.format.recording.RecordingLimits;
import org.sightline.world.recording.Games;

class InspectCommandTest {
  private static final String CROSSING =
      Games.lines("enemy", 40, frame -> Games.at(4 * frame, 16) + ", \"say\": \"<b>hi</b>\"");

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path picture(String name) throws IOException {
    BufferedImage red = new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 200 * 100).forEach(i -> red.setRGB(i % 200, i / 200, 0xFF0000));
    ImageIO.write(red, "png", folder.resolve(name).toFile());
    return folder.resolve(name);
  }

  @Test
  void theStatusAndTheJsonSayWhatWentWrong() throws IOException {
    Shell run =
        sightline(
            "inspect",
            write("run.jsonl", "{\"tiles\": [\"..#...\"]}\n{oops}\n" + CROSSING),
            "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("run.jsonl: Line 2 is left out");
    assertThat(run.json(0).get("frames").asInt()).isEqualTo(40);
    assertThat(run.json(0).get("findings").toString())
        .startsWith(
            "[{\"agent\":\"enemy\",\"kind\":\"in-wall\",\"from\":17,\"to\":23,\"message\":");
    assertThat(sightline("inspect", write("clean.log", CROSSING)).status()).isZero();
  }

  @Test
  void whatPowerShellWritesIsRead() throws IOException {
    Path file =
        Files.write(
            folder.resolve("run.txt"), ("\uFEFF" + CROSSING).getBytes(StandardCharsets.UTF_16LE));
    assertThat(sightline("inspect", file).out()).contains("1 agent over 40 frames");
  }

  @Test
  void aMapIsNamedByTheFirstLineOrByAFlagWithItsTileSize() throws IOException {
    Path map = write("level.txt", "..#...\n");
    assertThat(
            sightline("inspect", write("a.jsonl", "{\"map\": \"level.txt\"}\n" + CROSSING)).out())
        .contains("Frames 17 to 23, in-wall");
    Path bare = write("b.jsonl", CROSSING);
    assertThat(sightline("inspect", bare, "--map", map, "--tile-size", 40).out())
        .contains("Frames 21 to 29, in-wall");
    assertThat(sightline(bare, "--map", map).windows()).containsExactly(Optional.of(bare));
    sightline("inspect", write("s.json", "{\"format\": 2, \"tiles\": [\".\"]}"), "--map", map)
        .assertRefused("are for a recording");
  }

  @Test
  void nothingOutsideTheRecordingsFolderIsRead() throws IOException {
    Path outside = write("level.txt", "..#...\n");
    write(
        "game/a.tmx",
        "<map orientation='orthogonal' width='1' height='1' tilewidth='32' tileheight='32'><tileset"
            + " firstgid='1' source='../set.tsx'/><layer name='walls' width='1' height='1'><data"
            + " encoding='csv'>0</data></layer></map>");
    write("set.tsx", "<tileset tilewidth='32' tileheight='32'/>");
    Files.createSymbolicLink(folder.resolve("game/link.txt"), outside);
    for (String name : List.of("../level.txt", outside.toString(), "link.txt")) {
      Shell run =
          sightline(
              "inspect",
              write("game/run.jsonl", JsonText.inline(Map.of("map", name)) + "\n" + CROSSING));
      assertThat(run.err()).contains("is not a file in its own folder");
      assertThat(run.status()).isZero();
    }
    assertThat(
            sightline("inspect", write("game/run.jsonl", "{\"map\": \"a.tmx\"}\n" + CROSSING))
                .err())
        .contains("\"../set.tsx\" is missing");
    write("run.jsonl", CROSSING);
    sightline(
            "inspect",
            write("game/s.json", "{\"format\": 2, \"recording\": {\"file\": \"../run.jsonl\"}}"))
        .assertRefused("is not a file in its own folder");
  }

  @Test
  void aFileWithNoPositionsIsRefusedWithWhatItLacks() throws IOException {
    sightline("inspect", write("a.jsonl", "{\"frame\": 1, \"sprites\": [{\"pos\": [1, 2]}]}\n"))
        .assertRefused("no line with a position");
    sightline("inspect", write("a.csv", "Speed;X;Y\n1;2;3\n"))
        .assertRefused("no rows under CSV headings for a frame or a time");
  }

  @Test
  void aFileOverTheLimitIsRefusedBeforeItIsRead() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("a.jsonl").toFile(), "rw")) {
      sparse.setLength(RecordingLimits.FILE_BYTES + 1);
    }
    sightline("inspect", folder.resolve("a.jsonl")).assertRefused("the limit is 2 GiB");
  }

  @Test
  void wordsStayTextAndThePictureLiesBehind() throws IOException {
    Path behind = picture("level.png");
    Path file = write("run.jsonl", "{\"picture\": \"level.png\"}\n" + CROSSING);
    sightline("render", file, "--frame", 9, "-o", folder.resolve("a.svg"));
    assertThat(folder.resolve("a.svg"))
        .content(UTF_8)
        .contains("&lt;b&gt;hi", "<image ")
        .doesNotContain("<b>");
    sightline("render", file, "--map-only", "-o", folder.resolve("a.png"));
    // Pure red under a veil of 30% paper, which is FCFCFA, keeps the overlays the loudest thing.
    assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getRGB(640, 450))
        .isEqualTo(0xFFFE4C4B);
    sightline("render", file, "-o", behind).assertRefused("which is being read");
  }

  @Test
  void aRecordingTooLongToGoInsideAScenarioIsSavedByItsName() throws Exception {
    Path file = write("run.jsonl", CROSSING + ("x".repeat(999) + "\n").repeat(17_000));
    assertThat(sightline("convert", file, "-o", folder.resolve("a.json")).status()).isZero();
    assertThat(Files.size(folder.resolve("a.json"))).isLessThan(500);
    assertThat(ScenarioFiles.read(folder.resolve("a.json")).recording().lines().lastFrame())
        .isEqualTo(40);
    sightline("convert", file, "-o", write("other/x.txt", "").resolveSibling("a.json"))
        .assertRefused("save it in the folder of run.jsonl");
  }

  @Test
  @Tag("slow")
  void aStudentsBehaviourGetsTheSameFindings() throws IOException {
    Path scenario =
        write(
            "a.json",
            ScenarioWriter.text(
                Maps.chase(
                    Maps.empty(12, 9), Maps.centre(3, 3), Maps.centre(10, 7), MyCode.DEFAULTS)));
    Path code = write("circle.py", "def think(tank):\n    tank.move(tank.heading + 6, 2)\n");
    sightline("inspect", scenario).assertRefused("name that with --code");
    assertThat(sightline("inspect", scenario, "--code", code, "--frames", 400).out())
        .contains("orbiting", "At 2 px and 6° a frame", "radius of 19.1");
  }

  @Test
  void aMapThatIsProbablyMisreadIsRemarkedOn() throws IOException {
    assertThat(
            sightline("inspect", write("flat.jsonl", "{\"tiles\": [1, 0, 0, 1]}\n" + CROSSING))
                .err())
        .contains("Line 1", "one flat list");
    assertThat(
            sightline(
                    "inspect",
                    write("solid.jsonl", "{\"tiles\": [[1, 2, 2, 2, 2, 1]]}\n" + CROSSING))
                .err())
        .contains("Every tile is read as a wall");
  }

  @Test
  void mirroredHeadingsAreRemarkedOn() throws IOException {
    String mirrored = Games.lines("a", 40, frame -> Games.at(0, frame) + ", \"heading\": -90");
    assertThat(sightline("inspect", write("a.jsonl", mirrored)).err()).contains("atan2(-dy, dx)");
    assertThat(sightline("inspect", write("b.jsonl", mirrored.replace("-90", "90"))).err())
        .isEmpty();
  }

  @Test
  void noFindingsSaysWhatCouldNotBeLookedFor() throws IOException {
    assertThat(sightline("inspect", write("run.jsonl", CROSSING)).out())
        .contains("no findings", "can be found stuck");
  }
}
