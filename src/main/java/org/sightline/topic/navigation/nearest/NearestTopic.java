package org.sightline.topic.navigation.nearest;

import org.sightline.session.Topic;

/** The reachable place nearest a goal that has no route. */
public final class NearestTopic implements Topic {}
