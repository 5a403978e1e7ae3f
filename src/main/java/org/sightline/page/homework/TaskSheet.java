package org.sightline.page.homework;

import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.Homework;
import org.sightline.course.homework.Task;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.PageView;
import org.sightline.world.setting.Settings;

/** Asks who the student is, lists their tasks, and gives them the file to hand in. */
public final class TaskSheet {
  private final Homework homework;
  private final KeptHomework kept;
  private final PageNotices notices;
  private final PageView page;
  private String typed = "";

  public TaskSheet(PageView page, Homework homework, KeptHomework kept, PageNotices notices) {
    this.page = page;
    this.homework = homework;
    this.kept = kept;
    this.notices = notices;
  }

  public Tag tag() {

    return Tag.of(
            "main",
            Tag.text("h1", homework.assignment().heading()),
            notices.problem(),
            kept.student().isEmpty() ? signIn() : tasks(),
            Tag.of(
                    "label",
                    Tag.plain("Carry on from a file that you downloaded: "),
                    Tag.of("input")
                        .id("earlier-work")
                        .with("type", "file")
                        .with("accept", ".json,application/json")
                        .on(
                            "change",
                            event -> {
                              kept.open(event);
                              event.getTarget().setValue("");
                            }))
                .style("muted"))
        .id("tasks");
  }

  private Tag signIn() {
    return Tag.of(
            "form",
            Tag.text(
                "p",
                "Type your student id. Your own version of the tasks is made from it, so check it"
                    + " before you begin. Work done under one id does not move to another."),
            Tag.div(
                "buttons",
                Tag.of(
                    "label",
                    Tag.plain("Your id"),
                    Tag.of("input")
                        .id("student-id")
                        .with("type", "text")
                        .flag("required", true)
                        .with("pattern", ".*\\S.*")
                        .with("maxlength", "" + HandIn.LONGEST_ID)
                        .with("autocomplete", "off")
                        .with("autocapitalize", "off")
                        .value(typed)
                        .on("input", event -> typed = event.getTarget().getValue())
                        .whenMade(Dom::focus)),
                Tag.text("button", "Begin").id("begin").style("accent")),
            Tag.div("buttons")
                .id("known-ids")
                .add(
                    kept.students().stream()
                        .map(id -> Tag.button("Carry on as " + id, () -> kept.signIn(id)).key(id))))
        .on(
            "submit",
            event -> {
              event.preventDefault();
              kept.signIn(typed);
              typed = "";
            });
  }

  private Tag tasks() {
    return Tag.of(
        "div",
        Tag.div(
            "strip",
            Tag.text("p", "You are " + kept.student() + ".").id("student"),
            Tag.button("Change id", kept::signOut).id("change-id")),
        Tag.of("ol").add(homework.assignment().tasks().stream().map(this::task)),
        Tag.text(
            "p",
            "Your work is kept in this browser, and is sent nowhere. To hand it in, download it and"
                + " upload that file where your teacher asks."),
        Tag.div(
            "buttons",
            Tag.button("Download my work", kept::download).id("hand-in").style("accent"),
            Tag.text("span", standing())
                .id("downloaded")
                .style("wrong", kept.hasWorkToDownload())
                .with("role", "status")));
  }

  private String standing() {
    if (kept.hasWorkToDownload()) {
      return "You have work that is not downloaded yet. Browsers can forget it, some after a week.";
    }
    if (!kept.isDownloaded()) {
      return "";
    }
    return "Downloaded as "
        + kept.fileName()
        + (homework.work().get().isEmpty() ? ", but it has no work in it yet." : "");
  }

  private Tag task(Task task) {
    int number = homework.assignment().tasks().indexOf(task) + 1;
    return Tag.of(
        "li",
        Tag.of(
                "button",
                Tag.text("b", number + ". " + task.heading()),
                Tag.text(
                        "span",
                        Settings.plain(task.points())
                            + (task.points() == 1 ? " point" : " points")
                            + " · "
                            + homework.progress(task))
                    .style("muted"))
            .id("task-" + number)
            .with("type", "button")
            .onClick(
                () -> {
                  page.showTools(false);
                  page.openPanel(null);
                  homework.open(task);
                }));
  }
}
