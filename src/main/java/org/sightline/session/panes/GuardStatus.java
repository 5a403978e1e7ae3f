package org.sightline.session.panes;

import java.util.List;
import java.util.Optional;
import org.sightline.behaviour.guard.Guarding;
import org.sightline.overlay.StateDiagram;
import org.sightline.scene.Mark;
import org.sightline.simulation.Moment;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/** The watched guard's state, as a diagram and in words. */
public final class GuardStatus {
  private GuardStatus() {}

  public static List<Mark> diagram(Moment moment, double width) {
    return watched(moment).map(guard -> StateDiagram.of(guard.change(), width)).orElse(List.of());
  }

  public static String text(Moment moment) {
    return watched(moment)
        .map(guard -> describe(moment.lane(), guard))
        .orElse("Click a guard, or its lane, to see its states.");
  }

  private static Optional<Guarding> watched(Moment moment) {
    return moment.watched() < 0 ? Optional.empty() : moment.guard(moment.watched());
  }

  private static String describe(String id, Guarding guard) {
    Guarding.Change change = guard.change();
    Guarding.Alert alert = guard.alert();
    return id
        + " has been "
        + Settings.spelling(change.to()).replace('-', ' ')
        + (change.frame() == 0 ? " from the start." : " since frame " + change.frame() + ".")
        + (alert == null
            ? ""
            : "\n" + alert.by() + " raised the alert in frame " + alert.frame() + ".")
        + (alert == null || alert.unseen() == 0
            ? ""
            : "\nIt calms down in "
                + Narration.count((long) guard.settings().forgetAfter() - alert.unseen(), "frame")
                + ".");
  }
}
