package org.sightline.topic.search.hierarchy;

import org.sightline.session.Topic;

/** HPA*, which searches between the entrances of clusters. */
public final class HierarchyTopic implements Topic {}
