package org.sightline.simulation.behaviour;

import org.sightline.geometry.Point;

/** What a tank goes after: a player's body, or a mere place such as where one was last seen. */
public record Target(String id, Point at, double radius, boolean isPlayer) {}
