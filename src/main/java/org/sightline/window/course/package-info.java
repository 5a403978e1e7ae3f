/**
 * Teaching in the window: the gallery, bookmarks, questions and presenting. Internal: it may change
 * in any release.
 */
@NullMarked
package org.sightline.window.course;

import org.jspecify.annotations.NullMarked;
