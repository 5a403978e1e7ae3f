package org.sightline.topic.race;

import java.util.List;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Panel;

/** The race between tanks that chase a player. */
public final class RaceTopic implements Topic {
  @Override
  public List<Panel> panels(Session session) {
    return List.of(new RacePanel(session));
  }
}
