package org.sightline.session.block;

/** How a text or a button is stressed. Each front end picks the colours. */
public enum Tone {
  PLAIN,
  HEADING,
  MUTED,
  /** The button that most users press next. */
  ACCENT,
  RIGHT,
  WRONG,
  /** What needs attention, such as a likely mistake. */
  WARNING,
  /** Source code or a program's output, whose spaces and lines are kept. */
  LISTING;

  public static Tone verdict(boolean right) {
    return right ? RIGHT : WRONG;
  }
}
