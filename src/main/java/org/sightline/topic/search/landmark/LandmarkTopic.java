package org.sightline.topic.search.landmark;

import org.sightline.session.Topic;

/** Landmarks, the heuristic that is measured beforehand. */
public final class LandmarkTopic implements Topic {}
