package org.sightline.session.course;

/** Says why what a student gave is no answer. Such an answer is neither scored nor saved. */
public final class Unreadable extends Exception {
  private static final long serialVersionUID = 1;

  /** The parts of an answer that are typed. */
  public enum Field {
    PLACE,
    G,
    F
  }

  private final Field field;

  Unreadable(Field field, String why) {
    super(why);
    this.field = field;
  }

  /** The part that is at fault. */
  public Field field() {
    return field;
  }

  /** Returns the reason, in whole sentences. */
  public String why() {
    return String.valueOf(getMessage());
  }
}
