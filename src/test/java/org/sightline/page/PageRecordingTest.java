package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.sightline.geometry.Point;
import org.sightline.world.format.JsonText;
import org.sightline.world.recording.Games;

class PageRecordingTest extends PageFixture {
  private void choose(String name, String text) throws Exception {
    open(lesson("a-star"));
    find("#file").sendKeys(Files.writeString(folder.resolve(name), text).toString());
  }

  @Test
  void aRecordingOpensWithItsFindingsAndItsWordsStayText() throws Exception {
    choose(
        "run.jsonl",
        Games.MAP
            + "{bad}\n"
            + Games.lines(
                "<i>enemy</i>", 260, frame -> Games.at(100 + 2 * frame, 250) + ", 'seen': True"));
    expect("#narration", "1 agent over 260 frames");
    expect("body", "Line 2 is left out");
    type("body", "n");
    expect("#narration", "<i>enemy</i> has its centre inside the wall at cell (11, 7)");
    assertThat(script("[...document.querySelectorAll('i')].some(part => part.textContent)"))
        .isEqualTo(false);
    assertAccessible();
  }

  @Test
  void aCsvGivesTheSameFindingAsOnTheDesktop() throws Exception {
    String csv =
        IntStream.range(0, 600)
            .mapToObj(
                frame ->
                    "\""
                        + frame
                        + "\";"
                        + JsonText.number(new Point(0, 0).moved(4 * frame, 2.5).x())
                            .replace('.', ',')
                        + ";"
                        + new Point(0, 0).moved(4 * frame, 2.5).y()
                        + "\r\n")
            .collect(Collectors.joining("", "Frame;Enemy X;Enemy Y\r\n", ""));
    choose("log.CSV", csv);
    expect("#place", "/ 599");
    type("body", Keys.END);
    type("body", "N");
    expect("#narration", Games.findings(csv).get(0).message());
  }
}
