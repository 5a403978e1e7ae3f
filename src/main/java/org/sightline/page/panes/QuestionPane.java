package org.sightline.page.panes;

import java.util.Objects;
import java.util.Optional;
import org.sightline.course.homework.Homework;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.PageView;
import org.sightline.session.Action;
import org.sightline.session.block.Block;
import org.sightline.session.course.QuestionSheet;
import org.sightline.session.course.Quiz;
import org.sightline.session.question.Prediction;

/** Draws the question that is open, in place of the tabs. */
final class QuestionPane implements QuestionSheet.Host {
  private static final int REPEAT_MILLISECONDS = 600;

  private final PageView page;
  private final QuestionSheet sheet;

  /** How many clicks in a row the last click made; 0 if a key pressed the button. */
  private int clicks;

  private long markedAt;

  QuestionPane(PageView page) {
    this.page = page;
    Quiz quiz = page.session.quiz();
    sheet = new QuestionSheet(quiz, this);
    Browser.listen("click", event -> clicks = event.getDetail());
    quiz.verdict()
        .onChange(() -> markedAt = quiz.verdict().get() == null ? 0 : System.currentTimeMillis());
    quiz.prediction()
        .listen(
            (before, now) -> {
              if (now == null && page.tabbed) {
                page.focusMap();
              }
            });
  }

  Tag tag(Prediction asked) {
    return Tag.div("blocks")
        .add(sheet.blocks().stream().map(this::draw))
        .id("question")
        .key(asked)
        .scrolling("Question")
        .on(
            "keydown",
            event -> {
              if (Objects.equals(event.getKey(), "Enter") && event.getTarget().matches("input")) {
                event.preventDefault();
                sheet.check();
                focusWhatIsMissing();
              }
            })
        .on(
            "click",
            event -> {
              if (event.getTarget().matches("#check-answer")) {
                focusWhatIsMissing();
              }
            })
        .whenShown(element -> giveFocus());
  }

  /** A phone opens its keyboard only if the focus is given during the user's own tap or key. */
  private void focusWhatIsMissing() {
    page.session.quiz().unanswered().ifPresent(open -> giveFocus());
  }

  private void giveFocus() {
    sheet.takeFocus().map(id -> Browser.find("#" + id)).ifPresent(Dom::focus);
  }

  /** A screen reader says the hint or the verdict whenever it changes. */
  private Tag draw(Block block) {
    Tag tag = block.accept(new BlockTags(page));
    return block instanceof Block.Text text && text.id().equals(QuestionSheet.VERDICT)
        ? tag.with("role", "status")
        : tag;
  }

  @Override
  public String nextName() {
    return PageView.NEXT;
  }

  @Override
  public void goOn() {
    // Go on takes the focus, so in homework a second Enter would pass the verdict by unread.
    boolean isRepeat =
        page.homework != null
            && clicks == 0
            && System.currentTimeMillis() - markedAt < REPEAT_MILLISECONDS;
    if (!isRepeat) {
      page.actions.run(Action.NEXT_BOOKMARK);
    }
  }

  @Override
  public void askAnother() {
    page.actions.run(Action.PREDICT);
  }

  @Override
  public boolean isNarrow() {
    return page.isNarrow();
  }

  @Override
  public boolean hasKeyboardOnScreen() {
    return Browser.matchesMedia("(pointer: coarse)");
  }

  @Override
  public boolean isSecondClick() {
    return clicks > 1;
  }

  @Override
  public Optional<String> homeworkProgress() {
    return Optional.ofNullable(page.homework).map(QuestionPane::progressOf);
  }

  private static String progressOf(Homework homework) {
    return homework
        .questions()
        .map(
            asked ->
                homework.answers().isEmpty()
                    ? "0 of " + asked.asked().size() + " answered"
                    : homework.progress(asked.task()))
        .orElse("");
  }
}
