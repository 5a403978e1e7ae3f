package org.sightline.simulation.behaviour;

/**
 * A plan's length, and the size of the graph in which it was found.
 *
 * @param length in pixels; infinite if there is no route
 * @param edges an edge that can be followed both ways counts once
 */
public record PlanSize(double length, int nodes, long edges) {}
