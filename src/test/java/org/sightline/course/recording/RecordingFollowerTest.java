package org.sightline.course.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Position;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Games;

class RecordingFollowerTest extends SessionFixture {
  private static final String WALK = Games.lines("enemy", 30, frame -> Games.at(100 + frame, 90));

  @TempDir Path folder;
  private Path file;

  private static String frames(int from, int to) {
    return WALK.lines()
        .skip(from - 1L)
        .limit(to - from + 1L)
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }

  private void follow(String name, String text) throws Exception {
    file = Files.writeString(folder.resolve(name), text);
    RecordingFollower follower = new RecordingFollower(session);
    RecordingFollower.Reading reading =
        RecordingFollower.open(file, RecordingOptions.NONE, share -> {});
    load(reading.imported().scenario());
    follower.follow(reading);
  }

  private void append(String text) throws IOException {
    Files.writeString(file, text, StandardOpenOption.APPEND);
    poll();
  }

  private void poll() {
    frontEnd.tick(1);
    settle();
  }

  private int lastFrame() {
    return debugger.overview().get().lastFrame();
  }

  @Test
  void theViewKeepsUpWithTheGameUntilTheUserStepsBack() throws Exception {
    follow("run.jsonl", "");
    assertThat(narration()).contains("no agents yet");
    append(Games.MAP + frames(1, 10) + "{\"frame\": 11, \"age");
    assertThat(List.of(moment().frame(), scenario().tiles().width())).containsExactly(10, 24);
    append(frames(11, 15).substring("{\"frame\": 11, \"age".length()));
    assertThat(moment().frame()).isEqualTo(15);

    debugger.go(Position.endOf(4));
    settle();
    append(frames(16, 20));
    assertThat(List.of(moment().frame(), lastFrame())).containsExactly(4, 20);
    assertThat(scenario().recording().lines().remarks()).isEmpty();
    assertThat(document.modified().get()).isFalse();
    assertThat(undoName()).isEmpty();
  }

  @Test
  void aNewRunReplacesTheOldEvenIfItIsLongerAndKeepsTheUsersBookmarks() throws Exception {
    follow("run.jsonl", frames(1, 10));
    session.bookmarkEdits().add(Bookmark.DEFAULTS.withCaption("here"));
    settle();
    Files.writeString(file, WALK.replace("enemy", "other"));
    poll();
    assertThat(debugger.overview().get().lanes()).map(Lane::tank).containsExactly("other");
    assertThat(scenario().bookmarks()).hasSize(1);
    document.undo();
    assertThat(scenario().recording().lines().lastFrame()).isEqualTo(30);

    Files.delete(file);
    poll();
    Files.writeString(file, frames(1, 3));
    poll();
    assertThat(lastFrame()).isEqualTo(3);
  }

  @Test
  void aLetterThatIsHalfWrittenIsWaitedFor() throws Exception {
    follow("run.jsonl", frames(1, 1).replace("enemy", "Bär"));
    byte[] line = frames(2, 2).replace("enemy", "Bär").getBytes(UTF_8);
    int cut = frames(2, 2).indexOf("enemy") + 2;
    for (byte[] part :
        List.of(Arrays.copyOf(line, cut), Arrays.copyOfRange(line, cut, line.length))) {
      Files.write(file, part, StandardOpenOption.APPEND);
      poll();
    }
    assertThat(debugger.overview().get().lanes()).map(Lane::tank).containsExactly("Bär");
    assertThat(lastFrame()).isEqualTo(2);
  }

  @Test
  void aRowThatWasTakenForWholeIsReadAgainWhenItGoesOn() throws Exception {
    follow("run.csv", "frame,x,y\n1,5,7");
    append("5\n2,6,75\n");
    assertThat(scenario().recording().lines().tracks().get(0).placeAt(1))
        .contains(new Point(5, 75));
  }

  @Test
  void theGameGoesOnBeingFollowedBehindATriedTank() throws Exception {
    follow("run.jsonl", Games.MAP + frames(1, 10));
    session.suggestions().accept("try-from-here");
    settle();
    Scenario trial = scenario();
    append(frames(11, 30));
    assertThat(scenario()).isEqualTo(trial);
    document.undo();
    assertThat(scenario().recording().lines().lastFrame()).isEqualTo(30);
  }

  @Test
  void anotherScenarioEndsTheFollowing() throws Exception {
    follow("run.jsonl", frames(1, 10));
    load(CORRIDOR);
    append(frames(11, 30));
    assertThat(scenario()).isEqualTo(CORRIDOR);
    assertThat(frontEnd.jobsWaiting()).isZero();
  }
}
