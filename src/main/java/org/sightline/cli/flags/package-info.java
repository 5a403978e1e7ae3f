/** The flags that several commands share, and how their values are read. */
@NullMarked
package org.sightline.cli.flags;

import org.jspecify.annotations.NullMarked;
