package org.sightline.session.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sightline.session.SessionFixture;
import org.sightline.session.ShownPanel;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.panes.SideTabs;

class NotesPanelTest extends SessionFixture {
  private final ShownPanel panel = new ShownPanel(session, SideTabs.NOTES.id());

  private Control.Field edit(String notes) {
    load(FIELD.withNotes(notes));
    panel.press("Edit notes");
    return (Control.Field)
        panel.blocks(Form.class).findFirst().orElseThrow().rows().get(0).controls().get(0);
  }

  @Test
  void typingIsUnsavedWorkUntilItIsTakenBack() {
    Control.Field field = edit("a\r\nb");
    field.typing().accept("a\nbc");
    assertThat(document.withTyping().notes()).isEqualTo("a\nbc");
    field.typing().accept("a\nb");
    assertThat(document.modified().get()).isFalse();
  }

  @Test
  void doneKeepsWhatWasTypedThoughTheFieldStillHasTheFocus() {
    edit("old").typing().accept("*new*");
    panel.press("Done");
    assertThat(panel.blocks(Block.Markdown.class).map(block -> block.text().words()))
        .containsExactly("new\n");
    document.undo();
    assertThat(document.withTyping().notes()).isEqualTo("old");
  }

  @Test
  void typingNeverReachesTheNextScenario() {
    Control.Field field = edit("");
    field.typing().accept("half");
    load(CORRIDOR);
    field.take().accept("half");
    assertThat(document.withTyping()).isEqualTo(CORRIDOR);
    assertThat(panel.blocks(Form.class)).isEmpty();
  }

  @Test
  void theNotesCannotBeEditedDuringHomework() {
    session.quiz().compulsory().set(Quiz.Compulsory.BOOKMARKS);
    assertThat(panel.blocks(Block.Controls.class)).isEmpty();
    session.quiz().compulsory().set(Quiz.Compulsory.NONE);
    session.notes().setUp(new NotesPanel.Setup(address -> Optional.empty(), false, false));
    assertThat(panel.blocks(Block.Controls.class)).isEmpty();
  }
}
