/** Searching a drawn graph. */
@NullMarked
package org.sightline.topic.graph;

import org.jspecify.annotations.NullMarked;
