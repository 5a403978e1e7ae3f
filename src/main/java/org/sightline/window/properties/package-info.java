/** The property sheet. Internal: it may change in any release. */
@NullMarked
package org.sightline.window.properties;

import org.jspecify.annotations.NullMarked;
