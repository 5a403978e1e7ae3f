/**
 * The lines that a student's code ran and the values of its variables, in any language, and the
 * cells that those values stand for.
 */
@NullMarked
package org.sightline.algorithm.search.variables;

import org.jspecify.annotations.NullMarked;
