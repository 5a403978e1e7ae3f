package org.sightline.topic.graph;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.recording.SearchTree;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.session.Session;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.view.DiagramPane;
import org.sightline.simulation.SearchMoment;

/**
 * The search tree beside the map. Pointing at either lights the same place in both, and a click on
 * a branch goes to its step.
 */
public final class TreePane implements DiagramPane {
  private final Selection selection;
  private final Debugger debugger;
  private final Playback playback;
  private final Observable<String> question;
  private @Nullable SearchTreeDiagram shown;

  TreePane(Session session) {
    selection = session.selection();
    debugger = session.debugger();
    playback = session.playback();
    question = session.quiz().prompt();
  }

  @Override
  public Sketch sketch(Box frame, double smallestType) {

    shown =
        new SearchTreeDiagram(debugger.moment(), frame, !question.get().isEmpty(), smallestType);
    return shown.sketch(selection.hovered().get(), selection.place().get());
  }

  @Override
  public void move(Point at) {
    selection.hovered().set(branchAt(at).map(branch -> branch.made().place()).orElse(null));
  }

  /** To its expansion if that has been seen, and otherwise to the step that made it. */
  @Override
  public void click(Point at) {
    SearchMoment search = debugger.moment().searchOfNodes();
    if (search != null && question.get().isEmpty()) {
      branchAt(at)
          .ifPresent(
              branch -> {
                playback.pauseAt(
                    search.positionOf(
                        branch.expanded() < search.step()
                            ? branch.expanded()
                            : branch.made().step()));
              });
    }
  }

  private Optional<SearchTree.Branch> branchAt(Point at) {
    return Optional.ofNullable(shown).flatMap(diagram -> diagram.branchAt(at));
  }
}
