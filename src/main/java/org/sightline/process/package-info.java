/** Runs students' code in programs of its own, apart from Sightline. */
@NullMarked
package org.sightline.process;

import org.jspecify.annotations.NullMarked;
