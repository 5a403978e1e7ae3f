/** Answers for programs and commands: routes on a map or a graph, with no steps recorded. */
@NullMarked
package org.sightline.algorithm.routing;

import org.jspecify.annotations.NullMarked;
