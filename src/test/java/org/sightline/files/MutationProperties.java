package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;
import org.sightline.files.squad.ProblemSetDraft;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;

/**
 * Whatever is done to a file of any format, the outcome is a scenario that runs or a message that
 * names the file.
 */
class MutationProperties {
  private static final List<String> WORDS =
      List.of(
          "-1",
          "0",
          "1e99",
          "99999999999",
          "4096",
          "null",
          "NaN",
          "\"\"",
          "[]",
          "{}",
          "true",
          "<a>",
          "&",
          "%",
          "\n",
          "0.5");
  private static final Pattern TOKEN = Pattern.compile("[\\w.-]+");

  private static Map<String, byte[]> samples() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    BiConsumer<String, String> text =
        (name, content) -> files.put(name, content.getBytes(StandardCharsets.UTF_8));
    text.accept("a.json", Files.readString(Path.of("src/test/resources/formats/format-1.json")));
    text.accept("a.map", "type octile\nheight 2\nwidth 4\nmap\n.@..\n.TWG\n");
    text.accept(
        "a.scen", "version 1\n0\tm.map\t4\t2\t0\t0\t0\t1\t1\n1 m.map 4 2 2 0 3 1 1.41421\n");
    text.accept("a.lay", "%%%%%\n%P.G%\n% o %\n%%%%%\n");
    text.accept(
        "a.tmx",
        Samples.tmx(
                "<group offsetx='3'>"
                    + Samples.layer("walls", "1,0,0,0,1,1")
                    + "</group><objectgroup><object x='1' y='2' width='9' height='4'"
                    + " rotation='30'><ellipse/></object><object><polygon points='0,0 9,0"
                    + " 0,9'/></object><object><polyline points='0,0"
                    + " 40,20'/></object></objectgroup>")
            .replace("<map ", "<!DOCTYPE map [ ]><map "));
    for (String packing : List.of("gzip", "zlib", "zstd")) {
      text.accept(
          packing + ".tmx",
          Samples.tmx(
                  "<layer><data encoding='base64' compression='"
                      + packing
                      + "'><chunk x='-2' y='0' width='2' height='2'>"
                      + Samples.base64(packing, 1, 0, 0, 1)
                      + "</chunk></data></layer>")
              .replace("<map ", "<map infinite=\"1\" "));
    }
    text.accept(
        "tiled.json",
        """
        {"type": "map", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 16, "layers": [{"type": "group", "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [0, 1]}]},
          {"type": "objectgroup", "objects": [{"x": 1, "y": 1, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 0, "y": 3}]}, {"polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 0}]}]}]}\
        """);
    files.put("a.png", Samples.plan("png", BufferedImage.TYPE_INT_ARGB));
    files.put("a.jpg", Samples.plan("jpg", BufferedImage.TYPE_INT_RGB));
    return files;
  }

  private static byte[] mutated(byte[] original, Random random) {
    StringBuilder bytes = new StringBuilder(new String(original, StandardCharsets.ISO_8859_1));
    for (int changes = 1 + random.nextInt(3); changes > 0 && bytes.length() > 0; changes--) {
      int place = random.nextInt(bytes.length());
      int end = Math.min(bytes.length(), place + 1 + random.nextInt(20));
      Matcher token = TOKEN.matcher(bytes);
      switch (random.nextInt(8)) {
        case 0 -> bytes.setCharAt(place, (char) random.nextInt(256));
        case 1 -> bytes.delete(place, end);
        case 2 -> bytes.insert(place, bytes.substring(place, end));
        case 3 -> bytes.setLength(place);
        default -> {
          if (token.find(place)) {
            bytes.replace(token.start(), token.end(), WORDS.get(random.nextInt(WORDS.size())));
          }
        }
      }
    }
    return bytes.toString().getBytes(StandardCharsets.ISO_8859_1);
  }

  @Property(seed = "9", tries = 110)
  void everyMutationIsReadOrExplained(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Path folder = Files.createTempDirectory("mutations");
    try {
      Map<String, byte[]> samples = samples();
      Files.write(folder.resolve("m.map"), samples.get("a.map"));
      for (int round = 0; round < 5; round++) {
        for (Map.Entry<String, byte[]> sample : samples.entrySet()) {
          check(
              Files.write(
                  folder.resolve(sample.getKey()),
                  round == 0 ? sample.getValue() : mutated(sample.getValue(), random)),
              round == 0);
        }
      }
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
  }

  private static void check(Path file, boolean sound) throws IOException {
    try {
      Scenario scenario =
          ProblemSet.isOne(file)
              ? ProblemSetDraft.read(file).finish(ImportOptions.USUAL).scenario()
              : ScenarioFiles.read(file);
      assertThat(Texts.read("again.json", ScenarioWriter.text(scenario))).isEqualTo(scenario);
      assertThat(Topics.ALL.simulator(scenario).run(2, world -> {}).frame()).isPositive();
    } catch (BadInput bad) {
      assertThat(sound).as(bad.getMessage()).isFalse();
      assertThat(bad.getMessage())
          .as(new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1))
          .startsWith(file.toString())
          .doesNotContain("Exception", "java.", "\n");
    }
  }
}
