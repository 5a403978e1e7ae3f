package org.sightline.algorithm.navigation;

import org.sightline.geometry.Point;

/**
 * Where a body is to go.
 *
 * @param within how far short of the goal it may stop, with the goal in sight
 */
public record Trip(Point from, Point to, double within) {}
