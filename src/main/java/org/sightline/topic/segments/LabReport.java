package org.sightline.topic.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sightline.simulation.Moment;
import org.sightline.trace.Narration;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.Intersection;
import org.sightline.world.setting.Settings;

/**
 * The three methods' answers side by side, and why any is wrong.
 *
 * @param working the arithmetic of the method that is watched, a sentence for each step
 */
public record LabReport(List<Card> cards, String verdict, List<String> working) {
  /** One method, by the name of its lane. */
  public record Card(String lane, String text, boolean right) {}

  public static LabReport of(Lab lab, Moment moment) {
    List<Card> cards = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    List<String> working = List.of();
    for (Intersection method : Intersection.values()) {
      MethodResult trial = MethodResult.of(lab, method);
      String name = Settings.spelling(method);
      cards.add(
          new Card(
              name,
              name
                  + "\n"
                  + (trial.hit() ? "hit" : "no hit")
                  + (trial.isRight() ? ", right" : ", wrong")
                  + "\n"
                  + Narration.count(trial.operations(), "operation"),
              trial.isRight()));
      trial.fault().ifPresent(faults::add);
      if (moment.watches(name)) {
        working =
            IntStream.range(0, trial.trace().size())
                .mapToObj(step -> trial.trace().step(step).narration())
                .toList();
      }
    }
    return new LabReport(
        cards,
        faults.isEmpty() ? "All three agree with the exact answer." : String.join("\n", faults),
        working);
  }

  public boolean allRight() {
    return cards.stream().allMatch(Card::right);
  }
}
