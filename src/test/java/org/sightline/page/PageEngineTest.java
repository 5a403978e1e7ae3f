package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.course.export.site.Site;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.files.RunReport;
import org.sightline.files.ScenarioJson;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Lane;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.BrowserLimits;
import org.sightline.world.format.ScenarioWriter;

/** The compiled engine against the JVM's. */
class PageEngineTest extends PageFixture {
  private static final int FRAMES = 400;
  private static final ObjectMapper JSON = new ObjectMapper();

  private JsonNode ask(String function, String text) throws IOException {
    return JSON.readTree(
        (String)
            browser.executeAsyncScript(
                """
                const [name, text, frames, done] = arguments;
                sightline[name](text, frames).catch(cause => ({refused: cause.message})).then(answer => done(JSON.stringify(answer)));
                """,
                function,
                text,
                FRAMES));
  }

  @Test
  void everyBundledLessonGivesTheDesktopsTracksEventsAndNarration() throws Exception {
    open(lesson("first-search"));
    int sentences = 0;
    for (Lesson lesson : Lessons.bundled()) {
      Scenario scenario = lesson.read();
      String text = ScenarioWriter.text(scenario);
      assertThat(ask("run", text).equals(PageEngineTest::byValue, report(scenario)))
          .as("the run of %s", lesson.file())
          .isTrue();
      Scenario narrated = forNarration(scenario);
      JsonNode lanes = ask("narration", ScenarioWriter.text(narrated)).get("lanes");
      Debuggee run = Topics.ALL.debug(narrated);
      for (Lane lane : run.overview().lanes()) {
        List<String> expected = narration(run, lane.tank());
        assertThat(lanes.get(lane.tank()).valueStream().map(JsonNode::asText).toList())
            .as("%s in %s", lane.tank(), lesson.file())
            .isEqualTo(expected);
        sentences += expected.size();
      }
    }
    assertThat(sentences).isGreaterThan(50_000);
  }

  /**
   * Each lane of a squad tells all of its planning. For a thousand tanks that is over 300 million
   * sentences, so only a part of such a squad is narrated.
   */
  private static Scenario forNarration(Scenario lesson) {
    return lesson.tanks().size() <= BrowserLimits.AGENTS
        ? lesson
        : lesson.withTanks(lesson.tanks().subList(0, 12)).withBookmarks(List.of());
  }

  /** A browser writes 1.0 as 1. */
  private static int byValue(JsonNode one, JsonNode other) {
    return one.isNumber() && other.isNumber()
        ? Double.compare(one.asDouble() + 0.0, other.asDouble() + 0.0)
        : one.equals(other) ? 0 : 1;
  }

  private static JsonNode report(Scenario scenario) throws Exception {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      new RunReport("scenario", scenario, FRAMES).writeTo(json);
      json.writeEndObject();
    }
    return JSON.readTree(text.toString());
  }

  private static List<String> narration(Debuggee run, String lane) {
    return IntStream.rangeClosed(1, FRAMES)
        .boxed()
        .takeWhile(frame -> run.frameRecord(frame, lane).frame() == frame)
        .map(frame -> run.frameRecord(frame, lane).trace())
        .flatMap(
            trace ->
                IntStream.range(0, trace.size()).mapToObj(step -> trace.step(step).narration()))
        .toList();
  }

  @Test
  void badInputIsRefusedInTheCommandsWords() throws Exception {
    open(lesson("first-search"));
    for (String text :
        List.of(
            "",
            "{\"format\": 1,",
            "{\"format\": 1, \"tiles\": [\"..\"], \"sede\": 1}",
            "{\"format\": 1, \"tiles\": [\"..\", \".\"]}")) {
      assertThat(ask("run", text).get("refused").asText())
          .isEqualTo(catchThrowable(() -> ScenarioJson.read("scenario", text)).getMessage());
    }
  }

  /** A class that TeaVM cannot run would stop the drawing, and only in the lesson that uses it. */
  @Test
  void everyBookmarkAndTabOfEveryLessonIsDrawn() throws Exception {
    Site.write(null, folder, null, share -> {});
    for (Lesson lesson : Lessons.bundled()) {
      visit(folder.resolve(lesson.stem() + ".html").toUri().toString());
      assertThat(
              (List<?>)
                  browser.executeAsyncScript(
                      """
                      const faults = [];
                      addEventListener('error', event => faults.push(event.message));
                      const write = CanvasRenderingContext2D.prototype.fillText;
                      window.written = new Set();
                      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
                        written.add(text);
                        if (/^[ ,]|null|NaN/.test(text)) faults.push(text);
                        write.call(this, text, x, y);
                      };
                      const pictures = async () => { for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame); };
                      (async () => {
                        const list = document.getElementById('bookmarks');
                        for (let bookmark = 0; bookmark < arguments[0]; bookmark++) {
                          list.value = bookmark;
                          list.dispatchEvent(new Event('change'));
                          await pictures();
                        }
                        document.getElementById('stop-asking')?.click();
                        await pictures();
                        // The first comes last, since the code editor takes the caption's place.
                        for (const tab of [...document.querySelectorAll('[role=tab]')].reverse()) {
                          tab.click();
                          await pictures();
                        }
                      })().then(() => arguments[1](faults));
                      """,
                      lesson.read().bookmarks().size()))
          .as(lesson.file())
          .isEmpty();
      if (lesson.stem().equals("four-phases")) {
        assertThat(browser.executeScript("return written.has('A (0)')")).isEqualTo(true);
      }
      expect(
          "#caption",
          lesson
              .read()
              .bookmarks()
              .get(lesson.read().bookmarks().size() - 1)
              .caption()
              .substring(0, 6));
    }
  }
}
