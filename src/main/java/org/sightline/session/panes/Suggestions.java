package org.sightline.session.panes;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Edits;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.follow.ProbeTest;
import org.sightline.topic.follow.Twins;
import org.sightline.topic.guard.GuardState;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ruled;
import org.sightline.world.setting.Settings;

/** What can be done with the moment shown, offered in a corner of the map. */
public final class Suggestions {
  /** In the order in which they are offered. */
  public enum Kind {
    SEARCH_TREE,
    VELOCITIES,
    COMPARE_SEARCHES,
    TO_ALERT,
    OPEN_IN_LAB,
    ADD_TWIN,
    LEAVE_LAB;

    /** Whether it is on offer all through a run, so that a small screen may keep it in a menu. */
    public boolean isStanding() {
      return this == SEARCH_TREE
          || this == VELOCITIES
          || this == COMPARE_SEARCHES
          || this == ADD_TWIN;
    }
  }

  private record Offer(String label, Runnable action) {}

  private final Edits edits;
  private final Debugger debugger;
  private final Playback playback;
  private final Observable<String> question;
  private final Variable<Map<Kind, String>> labels = new Variable<>(Map.of());

  /** Nothing is offered while there is a {@code question}. */
  public Suggestions(
      Edits edits, Debugger debugger, Playback playback, Observable<String> question) {
    this.edits = edits;
    this.debugger = debugger;
    this.playback = playback;
    this.question = question;
    debugger.shown().onChange(this::refresh);
    playback.state().onChange(this::refresh);
    edits.selection().place().onChange(this::refresh);
    question.onChange(this::refresh);
    refresh();
  }

  /** Those on offer. */
  public Observable<Map<Kind, String>> labels() {
    return labels;
  }

  public void accept(Kind kind) {
    offer(kind).ifPresent(offer -> offer.action().run());
  }

  private void refresh() {
    Map<Kind, String> offered = new EnumMap<>(Kind.class);
    for (Kind kind : Kind.values()) {
      offer(kind).ifPresent(offer -> offered.put(kind, offer.label()));
    }
    labels.set(offered);
  }

  private Optional<Offer> offer(Kind kind) {
    // The others come and go as the run moves on, and would flicker while it plays.
    boolean steady =
        kind == Kind.SEARCH_TREE
            || kind == Kind.VELOCITIES
            || kind == Kind.ADD_TWIN
            || kind == Kind.LEAVE_LAB;
    // A diagram has its own buttons in that corner.
    if (!question.get().isEmpty()
        || !(steady || playback.isPaused())
        || debugger.moment().scenario().hasDeciders()) {
      return Optional.empty();
    }
    Moment moment = debugger.moment();
    Scenario scenario = moment.scenario();
    return switch (kind) {
      case SEARCH_TREE ->
          Optional.ofNullable(moment.graphQuery())
              .filter(
                  query ->
                      query.graph().size() <= SideTabs.MOST_NODES_BY_HAND && !scenario.compare())
              .map(
                  any ->
                      edit(
                          scenario.searchTree() ? "Hide the tree" : "Show the search tree",
                          "show or hide the search tree",
                          now -> now.withSearchTree(!now.searchTree())));
      case VELOCITIES ->
          Optional.of(scenario)
              .filter(shown -> shown.withVelocitySpace(true).showsVelocities())
              .map(
                  any ->
                      edit(
                          scenario.velocitySpace() ? "Hide velocities" : "Show velocities",
                          "show or hide velocity space",
                          now -> now.withVelocitySpace(!now.velocitySpace())));
      case COMPARE_SEARCHES ->
          Optional.of(moment)
              .filter(
                  shown ->
                      !scenario.compare()
                          && !scenario.collide()
                          && (shown.graphQuery() != null
                              || shown
                                  .tank()
                                  .filter(tank -> tank.behaviour() instanceof Pathfind)
                                  .isPresent()))
              .map(
                  any -> edit("Compare searches", "compare searches", ComparedSearches::comparing));
      case TO_ALERT ->
          moment.frameRecord().before().tanks().stream()
              .filter(tank -> tank.guardState().filter(GuardState::isAlert).isPresent())
              .findFirst()
              .map(
                  any ->
                      new Offer(
                          "Why did it see me? Rewind to the alert",
                          () ->
                              debugger.runTo(Breakpoints.NONE.toggled(EventType.ALERTED), false)));
      case OPEN_IN_LAB ->
          probeTest(moment)
              .map(
                  test ->
                      edit(
                          "Open the test of " + test.tile() + " in the lab",
                          "open the lab",
                          now -> now.withLab(test.inLab())));
      case ADD_TWIN ->
          moment
              .tank()
              .filter(any -> !scenario.collide())
              .flatMap(tank -> Twins.of(scenario, tank))
              .map(
                  twin ->
                      edit(
                          "Add its "
                              + Settings.spelling(((Ruled) twin.behaviour()).rules())
                              + " twin",
                          "add twin",
                          now -> now.with(twin)));
      case LEAVE_LAB ->
          Optional.ofNullable(scenario.lab())
              .filter(any -> !scenario.agents().isEmpty())
              .map(any -> edit("Leave the lab", "leave the lab", now -> now.withLab(null)));
    };
  }

  private Offer edit(String label, String name, UnaryOperator<Scenario> change) {
    return new Offer(label, () -> edits.apply(name, change.apply(edits.scenario())));
  }

  /** The test of the step shown, or else of the cell that was clicked, or else the frame's last. */
  private Optional<ProbeTest> probeTest(Moment moment) {

    List<ProbeTest> tests = ProbeTest.among(moment.stepsSoFar());
    return moment
        .step()
        .flatMap(step -> step.subject(ProbeTest.class))
        .or(
            () ->
                tests.stream()
                    .filter(test -> test.tile().equals(edits.selection().place().get()))
                    .findFirst())
        .or(() -> tests.stream().reduce((earlier, later) -> later));
  }
}
