/** What a search writes as it runs, kept so that any node can be read as of any step. */
@NullMarked
package org.sightline.algorithm.search.journal;

import org.jspecify.annotations.NullMarked;
