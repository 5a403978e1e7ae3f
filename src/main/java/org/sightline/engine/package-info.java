/**
 * The way into Sightline for other programs. Like {@code api}, it keeps working in every later
 * release.
 */
@NullMarked
package org.sightline.engine;

import org.jspecify.annotations.NullMarked;
