/** HPA*, which searches between the entrances of clusters. */
@NullMarked
package org.sightline.topic.search.hierarchy;

import org.jspecify.annotations.NullMarked;
