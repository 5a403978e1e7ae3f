package org.sightline.topic.navigation.polyanya;

import org.sightline.session.Topic;

/** Polyanya, which finds the shortest route straight from a mesh. */
public final class PolyanyaTopic implements Topic {}
