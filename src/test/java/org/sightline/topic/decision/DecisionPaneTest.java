package org.sightline.topic.decision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sightline.Played;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.session.SessionFixture;
import org.sightline.session.block.Control;
import org.sightline.session.edit.Items;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.SettingsEditor;
import org.sightline.session.view.DiagramPane;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.topic.decision.controller.DecisionFixtures;
import org.sightline.world.References;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.State;

/** Builds by clicking on what is drawn. */
class DecisionPaneTest extends SessionFixture {
  private static final Scenario LESSON = Bundled.lesson("patrol-and-chase");

  private List<Mark.Caption> captions() {
    settle();
    return session.picture().draw(CANVAS.width(), CANVAS.height()).get(1).sketch().marks().stream()
        .filter(Mark.Caption.class::isInstance)
        .map(Mark.Caption.class::cast)
        .toList();
  }

  private String written() {
    return captions().stream().map(Mark.Caption::text).collect(Collectors.joining(" "));
  }

  private void click(String text) {
    settle();
    if (control(text).orElse(null) instanceof Control.Button button) {
      assertThat(button.enabled()).as("%s is enabled", text).isTrue();
      button.press().run();
      return;
    }
    Point corner =
        Topics.ALL.picture().layout(scenario(), CANVAS).diagram().orElseThrow().corners().get(0);
    sweep(
        captions().stream()
            .filter(caption -> caption.text().equals(text))
            .findFirst()
            .orElseThrow(() -> new AssertionError(text + " is not in " + written()))
            .at()
            .plus(corner));
  }

  private Optional<Control> control(String label) {
    settle();
    return session.picture().controls().get().stream()
        .map(DiagramPane.Placed::control)
        .filter(control -> control.label().equals(label))
        .findFirst();
  }

  private void pickFromMenu(String part) {
    ((Control.Menu) control("Pick").orElseThrow())
        .choices().stream()
            .filter(choice -> choice.label().equals(part))
            .findFirst()
            .orElseThrow()
            .pick()
            .run();
  }

  @Test
  void aTransitionIsAddedAndDeletedWithNoClickOnTheDiagram() {
    load(LESSON);
    pickFromMenu("chase");
    click("+ transition");
    pickFromMenu("chase");
    assertThat(((Machine) scenario().tanks().get(0).behaviour()).states().get(1).next())
        .map(State.Transition::go)
        .containsExactly("patrol", "chase");
    pickFromMenu("chase → chase");
    click("Delete");
    assertThat(scenario()).isEqualTo(LESSON);
  }

  private void set(String row, Object value) {
    SettingsEditor form =
        new SettingsEditor(document, "g1", refusal -> assertThat(refusal).isEmpty())
            .narrowedTo(selection.part().get());
    form.change(
        FormField.of(form.subject().orElseThrow()).stream()
            .filter(field -> field.is(row))
            .findFirst()
            .orElseThrow(),
        () -> value);
    settle();
  }

  private void beginAs(BehaviourType type) {
    load(
        LESSON.with(
            LESSON
                .tanks()
                .get(0)
                .withBehaviour(org.sightline.world.behaviour.FollowPath.of("beat"))));
    set("behaviour", type);
  }

  private void assertRunsAsTheLesson() {
    assertThat(DecisionFixtures.entries(Played.of(scenario(), 400), "g1"))
        .containsExactly("1 patrol", "160 chase", "303 patrol");
  }

  @Test
  void aGuardIsBuiltAsAMachine() {
    beginAs(BehaviourType.MACHINE);
    click("A: follow-path");
    set("id", "patrol");
    click("+ state");
    set("do", BehaviourType.PATHFIND);
    click("+ transition");
    click("patrol: follow-path");
    set("when", ConditionType.UNSEEN_FOR);
    set("amount", 90);
    click("patrol: follow-path");
    click("+ transition");
    click("A: pathfind");
    click("A: pathfind");
    set("id", "chase");
    assertRunsAsTheLesson();
    actions.delete();
    assertThat(written()).doesNotContain("chase");
    actions.undo();
    assertRunsAsTheLesson();
  }

  @Test
  void aGuardIsBuiltAsATree() {
    beginAs(BehaviourType.TREE);
    click("follow-path");
    set("id", "patrol");
    click("+ sequence");
    click("Move up");
    click("+ if");
    set("when", ConditionType.NOT);
    set("when-0", ConditionType.UNSEEN_FOR);
    set("amount-0", 90);
    click("?");
    click("+ do");
    set("do", BehaviourType.PATHFIND);
    set("id", "chase");
    click("Move up");
    click("Move in");
    assertRunsAsTheLesson();
    click("Move out");
    click("Move in");
    assertRunsAsTheLesson();
  }

  @Test
  void aStateSaysWhyNotAndTakesABreakpoint() {
    load(LESSON);
    debugger.go(new LanePosition(Position.endOf(1), "g1"));
    click("chase: pathfind");
    // From (48, 48) to (304, 304).
    assertThat(written())
        .contains(
            "Why not chase? “sees-player” does not hold: p1 is 362 px away, beyond the range of"
                + " 200.");
    click("Breakpoint");
    Moment from = moment();
    LanePosition stop =
        debugger.breakpoints().get().next(Topics.ALL.debug(LESSON), from, true).orElseThrow();
    assertThat(Topics.ALL.debug(LESSON).at(stop.position(), "g1").narration())
        .isEqualTo("It enters chase, and begins pathfind afresh.");
  }

  @Test
  void aPathInsideAStateIsRenamedAndLostWithItsItem() {
    Machine renamed =
        (Machine) References.renamed(LESSON, "beat", "patrol").tanks().get(0).behaviour();
    assertThat(renamed.actions().get(0))
        .isEqualTo(org.sightline.world.behaviour.FollowPath.of("patrol"));
    Machine bereft = (Machine) Items.delete(LESSON, Set.of("beat")).tanks().get(0).behaviour();
    assertThat(bereft.actions()).containsExactly(Stand.DEFAULTS, Pathfind.DEFAULTS);
  }
}
