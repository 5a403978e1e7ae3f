/** The controller of {@code circumnavigate}, under the original rules and the repaired rules. */
@NullMarked
package org.sightline.topic.circumnavigate.detour;

import org.jspecify.annotations.NullMarked;
