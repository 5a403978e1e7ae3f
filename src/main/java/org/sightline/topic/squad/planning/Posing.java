package org.sightline.topic.squad.planning;

import java.util.ArrayList;
import java.util.List;
import org.sightline.algorithm.mapf.lacam.Configuration;
import org.sightline.geometry.Point;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;
import org.sightline.simulation.TankState;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;

/** Stands the tanks where a configuration of LaCAM has them, for drawing only. */
final class Posing {
  private Posing() {}

  /**
   * Returns the moment with each tank in its cell of the configuration in hand, facing the way that
   * it last moved.
   */
  static Moment of(PlanMoment plan) {
    Configuration now = PushOverlay.configuration(plan);
    List<TankState> tanks = new ArrayList<>(plan.moment().tankStates());
    for (int agent = 0; agent < plan.agents().count(); agent++) {
      Configuration earlier = now;
      while (earlier != null && earlier.cell(agent) == now.cell(agent)) {
        earlier = earlier.parent();
      }
      if (earlier != null) {
        Point at = plan.centre(now.cell(agent));
        Body body = new Body(at, plan.centre(earlier.cell(agent)).bearingTo(at));
        tanks.set(plan.lane(agent), withBody(tanks.get(plan.lane(agent)), body));
      }
    }
    return withTanks(plan.moment(), tanks);
  }

  private static TankState withBody(TankState tank, Body body) {
    return new TankState(
        body,
        tank.controller(),
        tank.status(),
        tank.since(),
        tank.effort(),
        tank.motion(),
        tank.target());
  }

  private static Moment withTanks(Moment moment, List<TankState> tanks) {
    World now = moment.frameRecord().after();
    World posed =
        new World(
            now.frame(),
            now.players(),
            tanks,
            now.shells(),
            now.doors(),
            now.workedOut(),
            now.events(),
            now.settled());
    return new Moment(
        moment.terrain(),
        moment.watched(),
        moment.subject(),
        new FrameRecord(posed, posed, moment.frameRecord().trace()),
        moment.index(),
        moment.decision(),
        moment.search(),
        moment.graphQuery(),
        moment.network(),
        moment.trails(),
        moment.narration(),
        moment.panes());
  }
}
