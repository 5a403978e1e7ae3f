/** What a guard can see. Internal: it may change in any release. */
@NullMarked
package org.sightline.algorithm.vision;

import org.jspecify.annotations.NullMarked;
