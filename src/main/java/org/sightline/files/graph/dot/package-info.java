/** Graphviz's DOT language: its tokens, its grammar, and the graph that its statements make. */
@NullMarked
package org.sightline.files.graph.dot;

import org.jspecify.annotations.NullMarked;
