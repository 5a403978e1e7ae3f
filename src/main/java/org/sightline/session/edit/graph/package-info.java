/** Pure edits of a drawn graph, and graphs that are made to order. */
@NullMarked
package org.sightline.session.edit.graph;

import org.jspecify.annotations.NullMarked;
