/** The window, put together from one subpackage a part. Internal: it may change in any release. */
@NullMarked
package org.sightline.window;

import org.jspecify.annotations.NullMarked;
