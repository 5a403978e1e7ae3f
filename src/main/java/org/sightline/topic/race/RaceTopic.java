package org.sightline.topic.race;

import java.util.List;
import java.util.Optional;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.document.Edits;
import org.sightline.session.menu.Command;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Suggestion;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SideBySide;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;

/** The race between the tanks: their scores, and their panes side by side. */
public final class RaceTopic implements Topic {
  /** With more tanks than this, a map is about its crowd, and the menu alone offers panes. */
  private static final int MOST_FOR_A_BUTTON = 6;

  @Override
  public List<Panel> panels(Session session) {
    return List.of(new RacePanel(session, () -> toggle(session)));
  }

  @Override
  public List<Command> commands(Session session) {
    return List.of(
        Command.of("side-by-side", Command.Home.VIEW, "Tanks side by side", () -> toggle(session))
            .withText(
                session
                    .document()
                    .current()
                    .map(
                        now ->
                            SideBySide.tanks(now).isEmpty()
                                ? "Tanks side by side"
                                : "Tanks on one map"))
            .enabledWhen(session.document().current().map(RaceTopic::canToggle)));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    return List.of(
        Suggestion.of(
            "side-by-side",
            moment ->
                buttonText(moment).map(text -> new Suggestion.Offer(text, () -> toggle(session))),
            Suggestion.Trait.STEADY,
            Suggestion.Trait.STANDING));
  }

  /** A click in a behaviour's pane makes the narration and the pseudocode those of its tank. */
  @Override
  public void attach(Session session) {
    session
        .tools()
        .onPaneClicked(
            pane -> {
              Scenario scenario = session.document().scenario();
              if (SideBySide.isOfBehaviours(scenario) && pane < scenario.compared().size()) {
                session.debugger().watch(SideBySide.tanks(scenario).get(pane).id());
              }
            });
  }

  /** A comparison of searches has no button, since its own tab ends it. */
  private static Optional<String> buttonText(Moment moment) {
    Scenario scenario = moment.scenario();
    if (!SideBySide.tanks(scenario).isEmpty()) {
      return Optional.of("One map").filter(any -> SideBySide.isOfBehaviours(scenario));
    }
    boolean worthIt =
        canToggle(scenario)
            && scenario.tanks().size() <= MOST_FOR_A_BUTTON
            && !scenario.collide()
            && scenario.tanks().stream()
                .noneMatch(tank -> tank.avoids() || tank.behaviour() instanceof Cooperate);
    return Optional.of("Side by side").filter(any -> worthIt);
  }

  private static boolean canToggle(Scenario scenario) {
    return !SideBySide.tanks(scenario).isEmpty()
        || (scenario.tanks().size() > 1 && scenario.lab() == null);
  }

  private static void toggle(Session session) {
    Edits edits = session.edits();
    Scenario scenario = edits.scenario();
    if (!SideBySide.tanks(scenario).isEmpty()) {
      edits.apply("show one map", SideBySide.ended(scenario));
      return;
    }
    edits.apply(
        "show side by side", SideBySide.begun(scenario, session.debugger().moment().lane()));
    if (SideBySide.isOfBehaviours(edits.scenario())) {
      session.sideTabs().choose(RacePanel.NAME.id());
    }
  }
}
