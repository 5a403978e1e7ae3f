/** Panels as lists of blocks, which each front end draws. */
@NullMarked
package org.sightline.session.block;

import org.jspecify.annotations.NullMarked;
