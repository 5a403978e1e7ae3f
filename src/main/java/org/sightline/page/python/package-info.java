/** A student's Python in the page: its editor, and the worker that runs it. */
@NullMarked
package org.sightline.page.python;

import org.jspecify.annotations.NullMarked;
