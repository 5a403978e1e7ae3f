/** The browser as the page uses it: elements, events, canvases, time and storage. */
@NullMarked
package org.sightline.page.dom;

import org.jspecify.annotations.NullMarked;
