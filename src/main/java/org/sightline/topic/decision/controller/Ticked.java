package org.sightline.topic.decision.controller;

import org.jspecify.annotations.Nullable;

/**
 * A note in a frame's record: what became of a node.
 *
 * @param outcome null when the tick has only reached it
 * @param reason a clause
 */
public record Ticked(int node, @Nullable Outcome outcome, Object reason) {}
