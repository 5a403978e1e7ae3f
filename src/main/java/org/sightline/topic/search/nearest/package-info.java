/** The reachable place nearest a goal that has no route. */
@NullMarked
package org.sightline.topic.search.nearest;

import org.jspecify.annotations.NullMarked;
