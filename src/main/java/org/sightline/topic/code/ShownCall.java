package org.sightline.topic.code;

import org.sightline.algorithm.search.student.TankCall;
import org.sightline.geometry.Segment;

/**
 * What a step of a student's behaviour shows on the map.
 *
 * @param line from a point to itself for a point or a label
 * @param blocked whether a ray, a sight line or a run met an obstacle
 */
public record ShownCall(TankCall call, Segment line, boolean blocked) {}
