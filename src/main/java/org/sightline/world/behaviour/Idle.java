package org.sightline.world.behaviour;

import org.sightline.world.decision.Activity;

/** A behaviour that a guard can run while it is calm. */
public interface Idle extends Activity {}
