package org.sightline.world;

/** A behaviour that a guard can run while it is calm. */
public interface Idle extends Behaviour {}
