/** Plays back the recording of someone's own game, and says what went wrong in it or in any run. */
@NullMarked
package org.sightline.topic.recording;

import org.jspecify.annotations.NullMarked;
