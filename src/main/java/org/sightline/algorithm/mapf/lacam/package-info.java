/** LaCAM, and PIBT under it. */
@NullMarked
package org.sightline.algorithm.mapf.lacam;

import org.jspecify.annotations.NullMarked;
