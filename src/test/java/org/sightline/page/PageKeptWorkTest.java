package org.sightline.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.sightline.course.export.site.AssignmentSite;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Questions;
import org.sightline.course.homework.Task;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.session.question.Prediction;

/** What a student does in the homework page is not lost. None of this needs Python to run. */
class PageKeptWorkTest extends PageFixture {
  private static final Path RELEASED = Path.of("src/test/resources/formats/homework-1");

  private Assignment example;

  private String site(Assignment assignment, String name) throws Exception {
    return AssignmentSite.write(
            assignment, RELEASED.resolve("homework.json"), folder.resolve(name), null)
        .toUri()
        .toString();
  }

  @BeforeEach
  void openAfresh() throws Exception {
    example = AssignmentFiles.read(RELEASED.resolve("homework.json"));
    browser.get(site(example, "1"));
    script("(localStorage.clear(), sessionStorage.clear())");
    browser.navigate().refresh();
  }

  private void signIn(String id) {
    eventually(() -> find("#student-id"));
    type("#student-id", id, Keys.ENTER);
    expect("#student", id);
  }

  private void expectCode(String code) {
    eventually(() -> assertThat(find("#python").getDomProperty("value")).isEqualTo(code));
  }

  private void openAndWrite(String code) {
    tap("#task-3");
    eventually(() -> find("#python"));
    type("#python", Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
    expectCode("");
    type("#python", code);
    tap("#done-typing");
  }

  @Test
  void twoStudentsInTwoTabsEachKeepTheirOwnWork() {
    String address = browser.getCurrentUrl();
    String first = browser.getWindowHandle();
    signIn("ann");
    openAndWrite("ann = 1");
    browser.switchTo().newWindow(WindowType.TAB).get(address);
    signIn("bo");
    openAndWrite("bo = 2");
    browser.close();
    browser.switchTo().window(first).navigate().refresh();
    expect("#student", "ann");
    expectCode("ann = 1");
  }

  @Test
  void workOutlivesAChangeOfAddressAndBackLeadsToTheTasks() throws Exception {
    signIn("ann");
    openAndWrite("if a:  # note\npass");
    browser.get(site(example, "2"));
    expectCode("if a:  # note\n    pass");
    browser.navigate().back();
    expect("#downloaded", "not downloaded yet");
    assertThat(browser.getCurrentUrl()).contains("/2/");
  }

  @Test
  void theMenuDownloadsTheWorkAndTakesItBackButNotForAnotherAssignment() throws Exception {
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", "" + folder));
    signIn("ann");
    openAndWrite("ann = 1");
    tap("#menu", "#download");
    Path file = folder.resolve("a-by-hand-and-in-code-ann.json");
    eventually(() -> assertThat(file).content(UTF_8).contains("sightlineHandIn", "ann = 1"));
    openAfresh();
    signIn("ann");
    tap("#task-3");
    eventually(() -> find("#python"));
    find("#file").sendKeys(file.toString());
    expect("#task-3", "Your Python is kept");
    browser.get(site(new Assignment("Week 4", example.tasks()), "other"));
    signIn("ann");
    find("#earlier-work").sendKeys(file.toString());
    expect("#tasks", "it is for another assignment");
    expect("#task-3", "Not begun");
  }

  @Test
  void enterPressedAgainAndAgainAnswersNoQuestionUnread() {
    signIn("ann");
    tap("#task-1");
    eventually(() -> find("#answer-cell"));
    type("#answer-cell", "G");
    type("#answer-g", "1");
    type("#answer-f", "1", Keys.ENTER);
    eventually(() -> find("#go-on"));
    eventually(
        () -> {
          browser.switchTo().activeElement().sendKeys(Keys.ENTER);
          find("#answer-cell");
        });
    for (int press = 0; press < 3; press++) {
      browser.switchTo().activeElement().sendKeys(Keys.ENTER);
      awaitPictures();
    }
    browser.navigate().back();
    expect("#task-1", "1 of ");
  }

  @Test
  void anAnswerThatIsTypedOverIsSavedAsTheMarkerExpectsIt() throws Exception {
    signIn("ann");
    tap("#task-2");
    eventually(() -> find("#answer-cell"));
    type("#answer-cell", "Q", Keys.ENTER);
    type("#answer-cell", Keys.BACK_SPACE, "P");
    tap("#go-on");
    expect("#verdict", "Your first answer counts");
    browser.navigate().refresh();
    eventually(() -> assertThat(find("#answer-cell").getDomProperty("value")).isEqualTo("P"));
    assertThat((String) script("Object.values(localStorage).join()"))
        .contains(Questions.of((QuestionTask) example.task("quiz").orElseThrow(), "ann").version());
  }

  @Test
  void textThatNamesNoNodeIsNotCalledSaved() {
    signIn("ann");
    tap("#task-2");
    eventually(() -> find("#answer-cell"));
    type("#answer-cell", "Q");
    assertThat(text("#verdict")).startsWith("Your answer is saved.");
    type("#answer-cell", "X");
    assertThat(text("#verdict"))
        .startsWith("No node is named \"QX\".")
        .endsWith("Your saved answer is still Q.");
    type("#answer-cell", Keys.BACK_SPACE);
    assertThat(text("#verdict")).startsWith("Your answer is saved.");
  }

  @Test
  void withFullStorageTheDownloadHasTheNewestWork() {
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", "" + folder));
    signIn("ann");
    openAndWrite("older = 1");
    fill("localStorage");
    type("#python", "; newer = 2");
    assertThat(warnsOnLeaving()).isTrue();
    tap("#done-typing", "#menu", "#download");
    Path file = folder.resolve("a-by-hand-and-in-code-ann.json");
    eventually(() -> assertThat(file).exists());
    assertThat(file).content(UTF_8).contains("older = 1; newer = 2");
    assertThat(warnsOnLeaving()).isFalse();
  }

  /** Were the page's version of a task not the marker's, the whole class would be held. */
  @Test
  void thePageAndTheMarkerAgreeOnTheVersionOfEveryBundledLesson() throws Exception {
    List<QuestionTask> lessons = new ArrayList<>();
    for (Lesson lesson : Lessons.bundled()) {
      String stem = lesson.stem();
      lessons.add(new QuestionTask(stem, Task.Type.LESSON, "", 1, stem + ".json", lesson.read()));
    }
    lessons.removeIf(task -> task.objection().isPresent());
    assertThat(lessons).hasSizeGreaterThan(Assignment.MOST_TASKS);
    for (int first = 0; first < lessons.size(); first += Assignment.MOST_TASKS) {
      List<Task> tasks =
          List.copyOf(lessons.stream().skip(first).limit(Assignment.MOST_TASKS).toList());
      Assignment assignment = new Assignment("From " + first, tasks);
      HandIn work = HandIn.blank(assignment, "ann");
      for (Task task : tasks) {
        Questions questions = Questions.of((QuestionTask) task, "ann");
        List<Prediction.Answer> answer = List.of(questions.asked().get(0).solution());
        work = work.with(task, new HandIn.Work(questions.version(), answer, ""));
      }
      browser.get(
          AssignmentSite.write(
                  assignment, folder.resolve("homework.json"), folder.resolve("from" + first), null)
              .toUri()
              .toString());
      eventually(() -> find("#earlier-work"));
      find("#earlier-work")
          .sendKeys("" + Files.writeString(folder.resolve("work.json"), work.text()));
      expect("#student", "ann");
      assertThat(text("#tasks")).doesNotContain("Not begun");
    }
  }

  @Test
  void workThatTheFirstReleaseKeptIsTakenUp() throws Exception {
    script(
        "localStorage.setItem(arguments[0], arguments[1])",
        "sightline homework " + browser.getCurrentUrl().replace("index.html", "") + " s1",
        Files.readString(RELEASED.resolve("hand-in.json")));
    browser.get(site(example, "2"));
    tap("#known-ids button");
    expect("#task-1", "Finished: 6 of 6");
    expect("#task-2", "All answered");
    expect("#task-3", "Your Python is kept");
  }
}
