/** Getting past an obstacle with no map: driving straight, Bug2 and the shorter way round. */
@NullMarked
package org.sightline.topic.circumnavigate;

import org.jspecify.annotations.NullMarked;
