/** How a tank moves among other bodies: it slides along them, avoids them and makes way. */
@NullMarked
package org.sightline.simulation.crowd;

import org.jspecify.annotations.NullMarked;
