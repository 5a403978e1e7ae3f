package org.sightline.session.panes;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sightline.session.document.Edits;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;

/**
 * A button that is offered in a corner of the map at some moments.
 *
 * @param offer what the button says and does at a moment; empty if it is not offered then
 */
public record Suggestion(String id, Set<Trait> traits, Function<Moment, Optional<Offer>> offer) {
  public enum Trait {
    /**
     * It stays while the run plays. The others come and go as the run moves on, and would flicker.
     */
    STEADY,
    /** It is on offer all through a run, so a small screen may keep it in a menu. */
    STANDING
  }

  public record Offer(String label, Runnable action) {
    /** Offers one edit, which the Undo menu calls {@code name}. */
    public static Offer edit(
        Edits edits, String label, String name, UnaryOperator<Scenario> change) {
      return new Offer(label, () -> edits.apply(name, change.apply(edits.scenario())));
    }
  }

  public static Suggestion of(String id, Function<Moment, Optional<Offer>> offer, Trait... traits) {
    return new Suggestion(id, Set.of(traits), offer);
  }
}
