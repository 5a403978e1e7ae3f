package org.sightline.topic;

import org.sightline.session.TopicSet;
import org.sightline.topic.circumnavigate.CircumnavigateTopic;
import org.sightline.topic.code.CodeTopic;
import org.sightline.topic.crowd.CrowdTopic;
import org.sightline.topic.decision.DecisionTopic;
import org.sightline.topic.follow.FollowTopic;
import org.sightline.topic.graph.GraphTopic;
import org.sightline.topic.guard.GuardTopic;
import org.sightline.topic.navigation.NavigationTopic;
import org.sightline.topic.navigation.polyanya.PolyanyaTopic;
import org.sightline.topic.race.RaceTopic;
import org.sightline.topic.recording.RecordingTopic;
import org.sightline.topic.search.SearchTopic;
import org.sightline.topic.search.hierarchy.HierarchyTopic;
import org.sightline.topic.search.landmark.LandmarkTopic;
import org.sightline.topic.search.nearest.NearestTopic;
import org.sightline.topic.segments.SegmentsTopic;
import org.sightline.topic.squad.SquadTopic;

/** The one list of Sightline's topics. */
public final class Topics {
  /**
   * Decisions come first, so that a question about a machine is preferred to one about its action.
   */
  public static final TopicSet ALL =
      new TopicSet(
          new DecisionTopic(),
          new LandmarkTopic(),
          new HierarchyTopic(),
          new PolyanyaTopic(),
          new GraphTopic(),
          new SearchTopic(),
          new NavigationTopic(),
          new NearestTopic(),
          new CrowdTopic(),
          new SquadTopic(),
          new CircumnavigateTopic(),
          new FollowTopic(),
          new SegmentsTopic(),
          new CodeTopic(),
          new GuardTopic(),
          new RaceTopic(),
          new RecordingTopic());

  private Topics() {}
}
