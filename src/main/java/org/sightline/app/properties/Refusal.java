package org.sightline.app.properties;

/** Why a value cannot be taken, in a sentence for the user. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String why) {
    super(why);
  }

  String why() {
    return String.valueOf(getMessage());
  }
}
