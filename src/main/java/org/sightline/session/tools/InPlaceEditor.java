package org.sightline.session.tools;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.session.document.Document;
import org.sightline.session.document.Edits;
import org.sightline.session.observe.Variable;

/** The text that is being typed on the map, if any is. */
public final class InPlaceEditor {
  private final Edits edits;
  private final Variable<@Nullable InPlaceEntry> entry = new Variable<@Nullable InPlaceEntry>(null);

  public InPlaceEditor(Document document, Edits edits) {
    this.edits = edits;
    // What was being typed was about a scenario that is no longer there.
    document.current().onChange(() -> entry.set(null));
  }

  public Variable<@Nullable InPlaceEntry> entry() {
    return entry;
  }

  /**
   * Ends the entry with what its fields hold. If the text is refused, it tells the user why and
   * returns false.
   */
  public boolean finish(List<String> typed) {
    InPlaceEntry open = entry.get();
    Optional<String> refusal = open == null ? Optional.empty() : open.accept().apply(typed);
    refusal.ifPresentOrElse(
        why -> edits.say("Nothing is changed: " + why + "."), () -> entry.set(null));
    return refusal.isEmpty();
  }
}
