/** Following a painted path with a probe. */
@NullMarked
package org.sightline.topic.follow;

import org.jspecify.annotations.NullMarked;
