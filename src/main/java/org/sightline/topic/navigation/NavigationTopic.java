package org.sightline.topic.navigation;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.navigation.Funnel;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Nodes;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.session.tools.Tool;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.MeshOutside;

/** Planning off the grid, flow fields, and repairing a plan with D* Lite. */
public final class NavigationTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(
        ControllerMaker.chaser(Pathfind.class, OffGridPathfinding::of)
            .when(options -> options.over() != Over.GRID),
        ControllerMaker.chaser(Flow.class, settings -> FlowFollowing.START));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    if (pass == Pass.GRAPHS) {
      NetworkOverlay.sketch(sketch, moment);
    }
    if (pass == Pass.REASONING) {
      moment
          .acting(OffGridPathfinding.class)
          .ifPresent(tank -> OffGridOverlay.sketch(sketch, moment, tank));
      moment
          .acting(FlowFollowing.class)
          .ifPresent(tank -> FlowOverlay.sketch(sketch, moment, tank));
    }
    SearchMoment search = moment.search();
    if (search != null && search.search() instanceof RecordedRepair repair) {
      switch (pass) {
        case AREAS -> RepairOverlay.cells(sketch, repair, search);
        case DETAILS -> RepairOverlay.details(sketch, repair, search);
        default -> {}
      }
    }
  }

  @Override
  public boolean hidesNames(Moment moment) {
    return moment.step().flatMap(step -> step.subject(Funnel.State.class)).isPresent();
  }

  @Override
  public Optional<Nodes> nodes(Moment moment) {
    return PointSearchOverlay.queryOf(moment).map(MapNodes::new);
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return FunnelMove.in(ahead).or(() -> WhichRepaired.in(ahead));
  }

  @Override
  public List<String> caveats(Moment moment) {
    return MeshOutside.of(moment.scenario()).cracks().remark().map(List::of).orElse(List.of());
  }

  @Override
  public List<Tool> tools(Session session) {
    return List.of(new WaypointTool(session.edits()));
  }
}
