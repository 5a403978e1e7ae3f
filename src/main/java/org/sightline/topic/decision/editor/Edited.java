package org.sightline.topic.decision.editor;

import org.jspecify.annotations.Nullable;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Part;

/** A machine or tree after an edit, and the part of it to select. */
public record Edited(DecisionBehaviour machineOrTree, @Nullable Part selected) {}
