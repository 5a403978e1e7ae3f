package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.session.block.Block;
import org.sightline.session.course.Quiz;
import org.sightline.world.LayerId;
import org.sightline.world.setting.Settings;

class ControlLinksTest extends SessionFixture {
  private final List<String> shown = new ArrayList<>();

  @BeforeEach
  void openACorridor() {
    session
        .links()
        .connect(
            new Actions(session, (way, opened) -> {}),
            new ControlLinks.Screen() {
              @Override
              public void showPanel() {
                shown.add("panel");
              }

              @Override
              public void showTools() {
                shown.add("tools");
              }

              @Override
              public void showMap() {
                shown.add("map");
              }
            });
    load(CORRIDOR);
    stepInto(8);
  }

  private Optional<Runnable> link(String target) {
    return session.links().actionOf("sightline:" + target);
  }

  private void click(String target) {
    link(target).orElseThrow().run();
    settle();
  }

  @Test
  void eachKindOfLinkWorksItsControl() {
    click("layer/open");
    assertThat(session.view().hiddenLayers().get()).contains(LayerId.OPEN);
    click("layer/open");
    assertThat(session.view().hiddenLayers().get()).doesNotContain(LayerId.OPEN);
    click("tab/open-list");
    assertThat(session.sideTabs().row().get().chosen().id()).isEqualTo("open-list");
    click("tool/wall");
    assertThat(session.tools().inUse().get().face().id()).isEqualTo("wall");
    click("option/tank-formation");
    assertThat(session.tools().inUse().get().face().id()).isEqualTo("tank");
    click("key/steer");
    assertThat(selection.item().get()).isEqualTo(scenario().players().get(0).id());
    click("suggestion/compare-searches");
    assertThat(scenario().compare()).isTrue();
    click("Action/Play");
    assertThat(playback.isPaused()).isFalse();
    assertThat(shown).containsExactly("panel", "tools", "tools", "map");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "action/undo", "action/x", "tab/lab", "layer/funnel", "tool/door", "option/x",
        "suggestion/add-twin", "key/shift", "key/x", "tab", "x/play", ""
      })
  void aLinkToWhatIsNotThereDoesNothing(String target) {
    assertThat(link(target)).isEmpty();
  }

  @Test
  void noLinkWorksDuringHomework() {
    session.quiz().compulsory().set(Quiz.Compulsory.BOOKMARKS);
    assertThat(link("action/fit")).isEmpty();
    assertThat(link("tool/wall")).isEmpty();
  }

  @Test
  void openingNotesFollowsNoLink() {
    load(CORRIDOR.withNotes("[a](sightline:action/play) ![b](sightline:action/play)"));
    assertThat(session.notes().blocks()).hasAtLeastOneElementOfType(Block.Markdown.class);
    assertThat(playback.isPaused()).isTrue();
  }

  /** Teachers' files hold these ids, so renaming an action or a tool must not change them. */
  @Test
  void theIdsInTheManualStay() {
    assertThat(Stream.of(Action.values()).map(Settings::spelling))
        .contains(
            "play",
            "play-backwards",
            "go-to-start",
            "go-to-end",
            "next-step",
            "previous-step",
            "next-stride",
            "previous-stride",
            "next-part",
            "previous-part",
            "next-breakpoint",
            "previous-breakpoint",
            "slower",
            "faster",
            "next-bookmark",
            "previous-bookmark",
            "predict",
            "undo",
            "redo",
            "zoom-in",
            "zoom-out",
            "fit");
    assertThat(session.tools().all().stream().map(tool -> tool.face().id()))
        .contains(
            "select", "wall", "cost", "erase", "shape", "door", "path", "tank", "player", "route",
            "graph", "lab", "move", "node", "edge", "start", "goal", "delete");
  }
}
