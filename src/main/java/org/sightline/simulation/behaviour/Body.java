package org.sightline.simulation.behaviour;

import org.sightline.geometry.Point;

/** Where an agent is and which way it faces. */
public record Body(Point at, double heading) {}
