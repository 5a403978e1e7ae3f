/** Planning over waypoints, visibility graphs and meshes; flow fields; D* Lite. */
@NullMarked
package org.sightline.topic.navigation;

import org.jspecify.annotations.NullMarked;
