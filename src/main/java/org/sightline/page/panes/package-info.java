/** The page's pseudocode, tabs and questions. */
@NullMarked
package org.sightline.page.panes;

import org.jspecify.annotations.NullMarked;
