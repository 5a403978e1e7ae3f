package org.sightline.topic.squad;

import java.util.List;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Panel;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.topic.squad.driving.Cooperating;
import org.sightline.topic.squad.driving.DrivingCaveats;
import org.sightline.topic.squad.driving.DrivingOverlay;
import org.sightline.topic.squad.driving.WhoEntersNext;
import org.sightline.topic.squad.planning.Planning;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;

/** Squads that plan together, and drive the plan. */
public final class SquadTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(ControllerMaker.chaser(Cooperate.class, Cooperating::of));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    Planning.sketch(pass, sketch, moment);
    DrivingOverlay.sketch(pass, sketch, moment);
  }

  @Override
  public Optional<Moment> supposed(Moment moment) {
    return Planning.supposed(moment);
  }

  @Override
  public Optional<Point> focus(Moment moment) {
    return Planning.focus(moment);
  }

  @Override
  public Optional<SideDiagram> diagram(Scenario scenario) {
    return Planning.diagram(scenario);
  }

  @Override
  public List<Panel> panels(Session session) {
    return List.of(Planning.panel(session));
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return Planning.question(ahead).or(() -> WhoEntersNext.in(ahead));
  }

  @Override
  public List<String> caveats(Moment moment) {
    return DrivingCaveats.of(moment);
  }

  @Override
  public void attach(Session session) {
    Planning.attach(session);
  }
}
