package org.sightline.world.behaviour;

/** A behaviour that a guard can run while it is calm. */
public interface Idle extends Activity {}
