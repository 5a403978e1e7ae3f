package org.sightline.topic.decision.controller;

/** What a node of a tree answers to a tick. A running node that gets no tick is interrupted. */
public enum Outcome {
  SUCCESS("succeeds"),
  FAILURE("fails"),
  RUNNING("is running"),
  INTERRUPTED("is interrupted");

  private final String verb;

  Outcome(String verb) {
    this.verb = verb;
  }

  public String verb() {
    return verb;
  }
}
