/** Landmarks, the heuristic that is measured beforehand. */
@NullMarked
package org.sightline.topic.search.landmark;

import org.jspecify.annotations.NullMarked;
