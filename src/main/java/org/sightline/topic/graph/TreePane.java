package org.sightline.topic.graph;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.recording.SearchTree;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.view.MapPicture;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.crowd.VelocityDiagram;

/**
 * The search tree beside the map, or in its place velocity space. Pointing at either lights the
 * same place in both, and a click on a branch goes to its step.
 */
public final class TreePane implements MapPicture.SidePane {
  private final Selection selection;
  private final Debugger debugger;
  private final Playback playback;
  private final Observable<String> question;
  private @Nullable SearchTreeDiagram shown;

  public TreePane(
      Selection selection, Debugger debugger, Playback playback, Observable<String> question) {
    this.selection = selection;
    this.debugger = debugger;
    this.playback = playback;
    this.question = question;
  }

  @Override
  public Sketch sketch(Box frame, double smallestType) {
    if (debugger.moment().scenario().showsVelocities()) {
      shown = null;
      return VelocityDiagram.of(debugger.moment(), frame, !question.get().isEmpty());
    }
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
    SearchMoment search = debugger.moment().search();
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
