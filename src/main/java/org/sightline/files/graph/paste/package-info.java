/** Reads a pasted graph in whichever notation it has, and offers the commands for graphs. */
@NullMarked
package org.sightline.files.graph.paste;

import org.jspecify.annotations.NullMarked;
