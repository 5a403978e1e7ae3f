/** Opening, saving and recovering work. Internal: it may change in any release. */
@NullMarked
package org.sightline.window.files;

import org.jspecify.annotations.NullMarked;
