package org.sightline.topic.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.world.Lab;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Intersection;
import org.sightline.world.setting.Settings;

/**
 * The three methods' answers side by side, why any is wrong, and the watched method's arithmetic.
 */
record LabPanel(Session session) implements Panel {
  @Override
  public Name name() {
    return new Name("lab", "Lab");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.OF_BOARD.onlyIf(scenario.lab() != null);
  }

  @Override
  public boolean comesToFront() {
    return true;
  }

  @Override
  public List<Block> blocks() {
    Moment moment = session.debugger().moment();
    Lab lab = moment.scenario().lab();
    if (lab == null) {
      return List.of();
    }
    List<MethodResult> results =
        Stream.of(Intersection.values()).map(method -> MethodResult.of(lab, method)).toList();
    List<String> faults = results.stream().flatMap(result -> result.fault().stream()).toList();
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Block.Controls(results.stream().map(result -> card(result, moment)).toList()));
    blocks.add(
        (faults.isEmpty()
                ? Block.text("All three agree with the exact answer.")
                : Block.text(String.join("\n", faults), Tone.WRONG))
            .withId("lab-verdict"));
    FrameTrace working =
        results.stream()
            .filter(result -> moment.watches(Settings.spelling(result.method())))
            .map(MethodResult::trace)
            .findFirst()
            .orElse(FrameTrace.EMPTY);
    List<Block> lines = new ArrayList<>();
    for (int step = 0; step < working.size(); step++) {
      Position position = new Position(1, step);
      lines.add(
          new Block.Line(
              working.step(step).narration(),
              Tone.PLAIN,
              step == moment.index(),
              () -> session.playback().pauseAt(position)));
    }
    blocks.add(new Block.Scrolling("lab-working", "The arithmetic", lines));
    return blocks;
  }

  private Control card(MethodResult result, Moment moment) {
    String lane = Settings.spelling(result.method());
    String answer = (result.hit() ? "hit" : "no hit") + (result.isRight() ? ", right" : ", wrong");
    return Control.button(
            "lab-" + lane,
            String.join("\n", lane, answer, Narration.count(result.operations(), "operation")),
            () -> session.debugger().watch(lane))
        .downIf(moment.watches(lane))
        .withTone(result.isRight() ? Tone.PLAIN : Tone.WRONG);
  }
}
