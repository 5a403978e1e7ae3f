package org.sightline.bench;

/** Why the command's options cannot be used. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
