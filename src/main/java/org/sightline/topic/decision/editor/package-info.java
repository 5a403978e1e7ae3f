/** Edits a state machine or a behaviour tree in its diagram. */
@NullMarked
package org.sightline.topic.decision.editor;

import org.jspecify.annotations.NullMarked;
