/** How long work reports its progress. */
@NullMarked
package org.sightline.world.work;

import org.jspecify.annotations.NullMarked;
