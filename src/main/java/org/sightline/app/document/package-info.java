/**
 * The open scenario, its undo history and what is selected in it. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.app.document;

import org.jspecify.annotations.NullMarked;
