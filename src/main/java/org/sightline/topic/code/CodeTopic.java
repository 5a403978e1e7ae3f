package org.sightline.topic.code;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Panel;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.world.decision.MyCode;

/** A student's own pathfinder or behaviour, stepped through like Sightline's own. */
public final class CodeTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(
        ControllerMaker.chaser(MyCode.class, settings -> new StudentChaser(settings, null, 0)));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    StudentOverlay.sketch(pass, sketch, moment);
  }

  @Override
  public List<Panel> panels(Session session) {
    return List.of(new CodePanel(session.debugger()), new VariablesPanel(session.debugger()));
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return NextOwnExpansion.in(ahead);
  }
}
