/** The tools and commands that edit a drawn graph. */
@NullMarked
package org.sightline.topic.graph.editor;

import org.jspecify.annotations.NullMarked;
