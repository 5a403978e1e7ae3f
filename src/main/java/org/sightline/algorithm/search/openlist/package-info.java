/** The ways to keep the nodes that wait to be expanded. */
@NullMarked
package org.sightline.algorithm.search.openlist;

import org.jspecify.annotations.NullMarked;
