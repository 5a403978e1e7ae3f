package org.sightline.course.check.shape;

import java.util.List;

/**
 * One call of a function in its own shape, spelled out for the process that makes it.
 *
 * @param function a function's name or, for a method, as in "Solver.solve"
 * @param making the arguments of the constructor, if an object is made
 * @param globals the global variables or static fields that are set first
 * @param rows the map's symbols as literals, such as 1, True or '#'; empty unless the map is a
 *     table
 * @param ends how a cell is written in Python: TUPLE, LIST, TEXT, or the name of a class
 */
public record Invocation(
    String function,
    boolean makesObject,
    List<Given> making,
    List<Given> arguments,
    List<Given> globals,
    MapForm form,
    List<List<String>> rows,
    String ends,
    int moves) {

  public enum Kind {
    MAP,
    /** Two numbers with a space between them. */
    CELL,
    LITERAL,
    /** The name of a function of the student's, or nothing for an admissible heuristic. */
    FUNCTION,
    /** An admissible h for each node. */
    ESTIMATES,
    /** A new list, set or dict, as the text says. */
    EMPTY,
    /** The parameter is left to its default. */
    DEFAULT
  }

  /** The value for one parameter or global variable. */
  public record Given(String name, Kind kind, String text) {}
}
