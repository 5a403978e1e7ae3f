package org.sightline.course.check.shape;

/** What a parameter or a global variable of a learner's function is for. */
enum Role {
  MAP,
  START,
  GOAL,
  /** One coordinate of the start, where the coordinates are given apart. */
  START_FIRST,
  START_SECOND,
  GOAL_FIRST,
  GOAL_SECOND,
  ROWS,
  COLUMNS,
  /** The number of rows and of columns, for a function that takes only square maps. */
  SIDE,
  /** Anything else, which is given one value in every call. */
  OTHER;

  /**
   * A parameter or a global variable with its role. The kind and the text are the value of an
   * OTHER.
   */
  record Cast(String name, Role role, Invocation.Kind kind, String text) {
    static Cast as(String name, Role role) {
      return new Cast(name, role, Invocation.Kind.DEFAULT, "");
    }

    static Cast fixed(String name, Invocation.Kind kind, String text) {
      return new Cast(name, OTHER, kind, text);
    }
  }
}
