/** The window, put together from one subpackage a part. Internal: it may change in any release. */
@NullMarked
package org.sightline.app;

import org.jspecify.annotations.NullMarked;
