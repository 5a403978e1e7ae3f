package org.sightline.course.check.shape;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a student's file offers to call, as compiling it shows.
 *
 * @param takesGrid whether the file has a find_path, or a class that implements Pathfinder
 * @param globals the global variables or fields that the functions read
 */
public record Outline(boolean takesGrid, List<Routine> routines, List<Global> globals) {
  public static final Outline NONE = new Outline(true, List.of(), List.of());

  /** What a declaration says of a value. In Python it says nothing, so every type is ANY. */
  public enum Type {
    ANY,
    NUMBERS,
    CHARACTERS,
    TRUTHS,
    NUMBER,
    TRUTH,
    CELL,
    OTHER;

    boolean isTable() {
      return this == NUMBERS || this == CHARACTERS || this == TRUTHS;
    }
  }

  public record Parameter(String name, Type type, boolean hasDefault) {}

  /**
   * A function, or a method with one of its class's constructors.
   *
   * @param name as in "astar" or "Solver.solve"
   */
  public record Routine(
      String name, boolean makesObject, List<Parameter> making, List<Parameter> parameters) {
    List<Parameter> all() {
      return Stream.concat(making.stream(), parameters.stream()).toList();
    }

    String simpleName() {
      return name.substring(name.lastIndexOf('.') + 1);
    }
  }

  /**
   * A global variable, or a field.
   *
   * @param constant the value of a constant that the compiler has built into the code, or else 0
   */
  public record Global(String name, Type type, int constant) {}
}
