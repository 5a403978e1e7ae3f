package org.sightline.session.panes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.scene.picture.Picture;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.simulation.Moment;

/** The topics' suggestions that are on offer at the moment shown. */
public final class Suggestions {
  /** A suggestion that is on offer. A small screen keeps a {@code standing} one in a menu. */
  public record Offered(String id, String label, boolean standing) {}

  private final Debugger debugger;
  private final Playback playback;
  private final Picture picture;
  private final Observable<String> question;
  private final List<Suggestion> all = new ArrayList<>();
  private final Variable<List<Offered>> offered = new Variable<>(List.of());

  /** Nothing is offered while there is a {@code question}. */
  public Suggestions(
      Selection selection,
      Debugger debugger,
      Playback playback,
      Picture picture,
      Observable<String> question) {
    this.debugger = debugger;
    this.playback = playback;
    this.picture = picture;
    this.question = question;
    List.of(debugger.shown(), playback.state(), selection.place(), question)
        .forEach(source -> source.onChange(this::refresh));
  }

  public void addAll(List<Suggestion> suggestions) {
    all.addAll(suggestions);
    refresh();
  }

  /** The ids of all that could ever be offered, in their order. */
  public List<String> ids() {
    return all.stream().map(Suggestion::id).toList();
  }

  public Observable<List<Offered>> offered() {
    return offered;
  }

  /** Does what a suggestion offers, if it is on offer. */
  public void accept(String id) {
    all.stream()
        .filter(each -> each.id().equals(id))
        .findFirst()
        .flatMap(this::offerOf)
        .ifPresent(offer -> offer.action().run());
  }

  private void refresh() {
    List<Offered> now = new ArrayList<>();
    for (Suggestion each : all) {
      boolean standing = each.traits().contains(Suggestion.Trait.STANDING);
      offerOf(each).ifPresent(offer -> now.add(new Offered(each.id(), offer.label(), standing)));
    }
    offered.set(now);
  }

  private Optional<Suggestion.Offer> offerOf(Suggestion suggestion) {
    Moment moment = debugger.moment();
    boolean cornerIsFree =
        picture.diagram(moment.scenario()).filter(SideDiagram::isEditor).isEmpty();
    boolean holdsStill =
        playback.isPaused() || suggestion.traits().contains(Suggestion.Trait.STEADY);
    return cornerIsFree && holdsStill && question.get().isEmpty()
        ? suggestion.offer().apply(moment)
        : Optional.empty();
  }
}
