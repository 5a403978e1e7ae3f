/** Bodies that move among others: who is near, and who is in the way. */
@NullMarked
package org.sightline.algorithm.steering;

import org.jspecify.annotations.NullMarked;
