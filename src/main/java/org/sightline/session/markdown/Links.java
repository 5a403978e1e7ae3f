package org.sightline.session.markdown;

import java.util.Optional;
import org.sightline.session.observe.Source;

/**
 * Says what the links to Sightline's controls do. As a {@link Source}, it fires when a link may
 * have gained or lost its use.
 */
public interface Links extends Source {
  /** Returns what a click on a link does, or empty if the link's target is not available now. */
  Optional<Runnable> actionOf(String address);
}
