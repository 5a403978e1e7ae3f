/** The panels that look inside a search, or compare searches. */
@NullMarked
package org.sightline.topic.search.panel;

import org.jspecify.annotations.NullMarked;
