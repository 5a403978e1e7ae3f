package org.sightline.session.block;

/** How a text or a button is stressed. Each front end picks the colours. */
public enum Tone {
  PLAIN,
  HEADING,
  MUTED,
  RIGHT,
  WRONG;

  public static Tone verdict(boolean right) {
    return right ? RIGHT : WRONG;
  }
}
