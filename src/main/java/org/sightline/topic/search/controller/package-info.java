/** The controller of a tank that plans a path over the grid and drives it. */
@NullMarked
package org.sightline.topic.search.controller;

import org.jspecify.annotations.NullMarked;
