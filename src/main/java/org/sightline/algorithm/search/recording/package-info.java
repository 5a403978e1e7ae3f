/** What a search did, kept so that it can be read as of any step. */
@NullMarked
package org.sightline.algorithm.search.recording;

import org.jspecify.annotations.NullMarked;
