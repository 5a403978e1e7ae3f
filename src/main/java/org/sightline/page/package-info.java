/** The front end for browsers. TeaVM compiles it, and all that it uses, to WebAssembly. */
@NullMarked
package org.sightline.page;

import org.jspecify.annotations.NullMarked;
