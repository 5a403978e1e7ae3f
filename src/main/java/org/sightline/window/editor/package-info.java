/** The tools that change the map. Internal: it may change in any release. */
@NullMarked
package org.sightline.window.editor;

import org.jspecify.annotations.NullMarked;
