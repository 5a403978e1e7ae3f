package org.sightline.course.check.shape;

import java.util.List;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.variables.LineLog;

/**
 * The line after which a program's variables hold the cell that it is expanding.
 *
 * @param file as a {@link SourceLine} names it
 * @param x a local variable, and then the fields and indexes that lead from it to the cell's x
 */
public record Tap(String file, int line, LineLog.Kind kind, List<String> x, List<String> y) {}
