/** Changes to state machines and behaviour trees. */
@NullMarked
package org.sightline.session.edit.decision;

import org.jspecify.annotations.NullMarked;
