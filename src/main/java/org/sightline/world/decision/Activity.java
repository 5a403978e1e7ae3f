package org.sightline.world.decision;

import org.sightline.world.behaviour.Behaviour;

/** A behaviour that a state of a machine, or a leaf of a tree, can run. */
public interface Activity extends Behaviour {}
