/**
 * The subjects that Sightline teaches, a package for each. {@link org.sightline.topic.Topics} lists
 * them.
 */
@NullMarked
package org.sightline.topic;

import org.jspecify.annotations.NullMarked;
