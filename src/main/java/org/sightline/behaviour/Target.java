package org.sightline.behaviour;

import org.sightline.geometry.Point;

/** What a tank goes after: a player's body, where it is or was last seen. */
public record Target(String id, Point at, double radius) {}
