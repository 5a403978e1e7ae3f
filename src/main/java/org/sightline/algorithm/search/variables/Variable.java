package org.sightline.algorithm.search.variables;

import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;

/**
 * One row of the table of variables.
 *
 * @param function the function that the variable belongs to, which is empty for a global variable
 * @param changed whether the step shown changed the variable, or what it holds
 * @param cell the cell that the value stands for, if any
 */
public record Variable(
    String function, String name, String value, boolean changed, @Nullable Cell cell) {}
