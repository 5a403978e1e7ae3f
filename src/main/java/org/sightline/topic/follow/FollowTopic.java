package org.sightline.topic.follow;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.document.Edits;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.session.tools.Tool;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.world.PaintedPath;
import org.sightline.world.behaviour.FollowPath;

/** Following a painted path with a probe, under the original rules and the repaired rules. */
public final class FollowTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(
        ControllerMaker.of(
            FollowPath.class, (settings, spawn) -> Follower.of(settings, spawn.scenario())));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    if (pass == Pass.REASONING) {
      moment
          .acting(Follower.class)
          .ifPresent(after -> FollowOverlay.sketch(sketch, moment, before(moment, after), after));
    }
  }

  /** Returns the follower as the frame found it, or as it is now if it has only just begun. */
  private static Follower before(Moment moment, Follower after) {
    return moment.frameRecord().before().tanks().get(moment.watched()).controller().innermost()
            instanceof Follower earlier
        ? earlier
        : after;
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return NextTile.in(ahead);
  }

  /** A follower whose path is still the one tile that it was placed on has nowhere to go. */
  @Override
  public List<String> caveats(Moment moment) {
    return moment.scenario().tanks().stream()
        .filter(
            tank ->
                tank.behaviour() instanceof FollowPath follows
                    && follows.stopAtEnd()
                    && moment.scenario().item(follows.path()).orElse(null)
                        instanceof PaintedPath path
                    && path.tiles().size() == 1)
        .limit(1)
        .map(
            tank ->
                tank.id()
                    + " has no path to follow yet. Pick the Path tool, and drag from the tank to"
                    + " paint one.")
        .toList();
  }

  @Override
  public List<Tool> tools(Session session) {
    return List.of(new PathTool(session.edits()));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    Edits edits = session.edits();
    return List.of(
        Suggestion.of("open-in-lab", moment -> offerOfLab(edits, moment)),
        Suggestion.of(
            "add-twin",
            moment -> offerOfTwin(edits, moment),
            Suggestion.Trait.STEADY,
            Suggestion.Trait.STANDING));
  }

  /**
   * Offers the probe's test of the step shown, or else of the cell that was clicked, or else the
   * frame's last.
   */
  private static Optional<Suggestion.Offer> offerOfLab(Edits edits, Moment moment) {
    List<ProbeTest> tests = ProbeTest.among(moment.stepsSoFar());
    return moment
        .step()
        .flatMap(step -> step.subject(ProbeTest.class))
        .or(
            () ->
                tests.stream()
                    .filter(test -> test.tile().equals(edits.selection().place().get()))
                    .findFirst())
        .or(() -> tests.stream().reduce((earlier, later) -> later))
        .map(
            test ->
                Suggestion.Offer.edit(
                    edits,
                    "Open the test of " + test.tile() + " in the lab",
                    "open the lab",
                    now -> now.withLab(test.inLab())));
  }

  private static Optional<Suggestion.Offer> offerOfTwin(Edits edits, Moment moment) {
    return moment
        .tank()
        .filter(any -> !moment.scenario().collide() && moment.panes().isEmpty())
        .flatMap(tank -> Twins.of(moment.scenario(), tank))
        .map(
            twin ->
                new Suggestion.Offer(
                    Twins.offer(twin),
                    () -> {
                      edits.apply("add twin", edits.scenario().with(twin));
                      edits.say(Twins.explanation(twin));
                    }));
  }
}
