/** The searches, a file each, under their textbook names. */
@NullMarked
package org.sightline.algorithm.search;

import org.jspecify.annotations.NullMarked;
