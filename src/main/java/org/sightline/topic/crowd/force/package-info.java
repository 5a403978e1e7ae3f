/** The steering forces, one to a file. */
@NullMarked
package org.sightline.topic.crowd.force;

import org.jspecify.annotations.NullMarked;
