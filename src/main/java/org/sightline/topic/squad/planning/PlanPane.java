package org.sightline.topic.squad.planning;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.session.Session;
import org.sightline.session.view.DiagramPane;

/**
 * The planner's diagram as a session shows it. A click on a constraint node goes to that node's own
 * search.
 */
final class PlanPane implements DiagramPane {
  private final Session session;
  private @Nullable PlanDiagram shown;

  PlanPane(Session session) {
    this.session = session;
  }

  @Override
  public Sketch sketch(Box frame, double smallestType) {
    shown = new PlanDiagram(session.debugger().moment(), frame);
    return shown.sketch();
  }

  @Override
  public void click(Point at) {
    if (shown != null && session.quiz().unanswered().isEmpty()) {
      shown.searchAt(at).ifPresent(session.playback()::pauseAt);
    }
  }
}
