/** The edits of a state machine or a behaviour tree. */
@NullMarked
package org.sightline.topic.decision.editor;

import org.jspecify.annotations.NullMarked;
