/** Markdown as a small tree, which each front end draws. */
@NullMarked
package org.sightline.session.markdown;

import org.jspecify.annotations.NullMarked;
