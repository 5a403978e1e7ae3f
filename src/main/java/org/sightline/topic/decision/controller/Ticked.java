package org.sightline.topic.decision.controller;

import org.jspecify.annotations.Nullable;

/**
 * A note in a frame's record: what became of a node.
 *
 * @param outcome the node's answer, or null if the tick has reached the node and it has not
 *     answered yet
 * @param reason why the node answered so, as a clause
 */
public record Ticked(int node, @Nullable Outcome outcome, Object reason) {}
