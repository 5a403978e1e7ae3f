/**
 * Drawing primitives, their roles, and the themes that colour them. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.scene;

import org.jspecify.annotations.NullMarked;
