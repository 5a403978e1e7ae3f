package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sightline.topic.Topics;
import org.sightline.world.Question;

class SessionStateTest extends SessionFixture {
  private Session restored() {
    Session other = new Session(FIELD, frontEnd.parts(), Topics.ALL);
    other.document().load(document.history().first().scenario());
    other.document().resume(document.history());
    SessionState.of(session).restoreIn(other);
    frontEnd.runJobs();
    return other;
  }

  @Test
  void anotherSessionTakesUpThePlaceTheQuestionAndTheUndoHistory() {
    load(CORRIDOR);
    pick("Wall");
    sweep(cell(4, 2));
    stepInto(12);
    session.quiz().ask(Question.DEFAULTS);
    settle();
    Session other = restored();
    assertThat(other.debugger().moment().narration()).isEqualTo(narration());
    assertThat(other.quiz().prompt().get()).startsWith("Which cell is expanded next");
    assertThat(other.document().scenario().tiles().isWall(4, 2)).isTrue();
    other.document().undo();
    assertThat(other.document().scenario()).isEqualTo(CORRIDOR);
  }
}
