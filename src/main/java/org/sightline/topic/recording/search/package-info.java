/** The searches that a game has written down. */
@NullMarked
package org.sightline.topic.recording.search;

import org.jspecify.annotations.NullMarked;
