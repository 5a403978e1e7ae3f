/** Steering forces, and tanks that avoid each other. */
@NullMarked
package org.sightline.topic.crowd;

import org.jspecify.annotations.NullMarked;
