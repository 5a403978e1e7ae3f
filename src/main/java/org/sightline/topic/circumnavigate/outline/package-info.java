/** Outlines: the obstacles grown by a tank's radius, as rings of corners. */
@NullMarked
package org.sightline.topic.circumnavigate.outline;

import org.jspecify.annotations.NullMarked;
