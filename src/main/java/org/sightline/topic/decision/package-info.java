/** State machines and behaviour trees. */
@NullMarked
package org.sightline.topic.decision;

import org.jspecify.annotations.NullMarked;
