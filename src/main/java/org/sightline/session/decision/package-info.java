/** The diagram of a machine or tree beside the map, where it is also edited. */
@NullMarked
package org.sightline.session.decision;

import org.jspecify.annotations.NullMarked;
