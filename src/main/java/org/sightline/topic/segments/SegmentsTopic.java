package org.sightline.topic.segments;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.picture.Board;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.tools.Tool;
import org.sightline.world.Scenario;

/** The lab in which three tests of whether segments meet are stepped through. */
public final class SegmentsTopic implements Topic {
  private static final Board LAB = new LabBoard();

  @Override
  public Optional<Board> board(Scenario scenario) {
    return scenario.lab() == null ? Optional.empty() : Optional.of(LAB);
  }

  @Override
  public List<Panel> panels(Session session) {
    return List.of(new LabPanel(session));
  }

  @Override
  public List<Tool> tools(Session session) {
    return List.of(new LabTool(session.edits(), session.view()));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    Suggestion.Offer leave =
        Suggestion.Offer.edit(
            session.edits(), "Leave the lab", "leave the lab", now -> now.withLab(null));
    return List.of(
        Suggestion.of(
            "leave-lab",
            moment -> hasMapBehind(moment.scenario()) ? Optional.of(leave) : Optional.empty(),
            Suggestion.Trait.STEADY));
  }

  private static boolean hasMapBehind(Scenario scenario) {
    return scenario.lab() != null && !scenario.agents().isEmpty();
  }
}
