package org.sightline.session.question;

import java.util.Optional;

/** The part of a topic that asks the student to predict. */
public interface Questioner {
  /** Returns a question about something that happens in this frame, if the topic has one. */
  default Optional<Prediction> question(Lookahead ahead) {
    return Optional.empty();
  }
}
