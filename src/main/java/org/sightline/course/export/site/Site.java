package org.sightline.course.export.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.Pages;
import org.sightline.course.export.Thumbnail;
import org.sightline.course.lesson.GalleryEntry;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.files.AtomicFile;
import org.sightline.files.FileFault;
import org.sightline.files.FileStems;
import org.sightline.files.Replacing;
import org.sightline.scene.Theme;
import org.sightline.session.SessionState;
import org.sightline.session.edit.Blank;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/** A course as static files: a gallery, a page for each lesson, and one script for them all. */
public final class Site {
  private static final String GALLERY = "index";
  private static final String THUMBNAILS = "thumbnails";
  private static final List<Theme> THEMES = List.of(Theme.LIGHT, Theme.DARK);

  /**
   * What was written. There is a remark for each file that was left out, that a browser will not
   * open, or that lacks a picture.
   */
  public record Written(int lessons, List<String> remarks) {
    public String holds() {
      return "a gallery of " + Wording.count(lessons, "lesson");
    }
  }

  /**
   * One lesson, as the gallery's template reads it.
   *
   * @param words the {@link GalleryEntry#words}, with spaces in each list and a bar between lists
   */
  public record Card(String name, String title, String line, String words) {}

  public record Week(int number, String heading, List<Card> cards) {}

  /** The link to a page that begins empty. */
  public record BlankPage(String name, String label, Scenario scenario) {}

  private record Entry(Lesson lesson, Scenario scenario, String name) {}

  private final Path target;
  private final List<Entry> entries = new ArrayList<>();

  /** The lessons that a browser will open. */
  private final List<Entry> live = new ArrayList<>();

  private final List<String> remarks = new ArrayList<>();

  /** The pages' names leave out the lessons' numbers, so that links survive a change of order. */
  private final FileStems names = new FileStems("lesson");

  private final String python;

  private Site(Path target, String python) {
    this.target = target;
    this.python = python;
    names.take(GALLERY);
    names.take(ManualPage.NAME);
  }

  /**
   * Writes the lessons in a folder or, given none, the bundled ones. Tells {@code progress} what
   * share is done.
   */
  public static Written write(
      @Nullable Path folder, Path target, @Nullable Path pyodide, DoubleConsumer progress)
      throws BadInput, ExportRefused {
    Site site = new Site(target, SiteFolder.python(pyodide));
    (folder == null ? Lessons.bundled() : Lessons.in(folder)).forEach(site::read);
    if (site.entries.isEmpty()) {
      throw new BadInput(
          String.valueOf(folder),
          "it holds no scenario that can be opened"
              + site.remarks.stream().findFirst().map(first -> "; " + first).orElse(""));
    }
    Map<String, SiteFolder.Page> pages =
        new LinkedHashMap<>(Map.of(GALLERY, SiteFolder.Page.GALLERY));
    site.entries.forEach(entry -> pages.put(entry.name(), SiteFolder.Page.LESSON));
    List<BlankPage> blanks =
        Stream.of(Blank.values())
            .map(
                blank ->
                    new BlankPage(site.names.take(blank.id()), blank.label(), blank.scenario()))
            .toList();
    blanks.forEach(blank -> pages.put(blank.name(), SiteFolder.Page.LESSON));
    site.requireOwnThumbnails();
    SiteFolder.prepare(target, pages, pyodide);
    try {
      Files.createDirectories(target.resolve(THUMBNAILS));
    } catch (IOException e) {
      throw FileFault.cannotBe("saved", target.toString(), e);
    }
    for (int i = 0; i < site.entries.size(); i++) {
      Cancellation.check();
      progress.accept(i / (double) site.entries.size());
      site.writeLesson(i);
    }
    for (BlankPage blank : blanks) {
      site.writeBlank(blank);
    }
    site.writeGallery(
        blanks,
        folder == null
            ? "Sightline's lessons"
            : Lesson.nameOfFolder(
                Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "Lessons")));
    return new Written(site.entries.size(), List.copyOf(site.remarks));
  }

  /** A thumbnail that has no lesson's page beside it is somebody's own picture. */
  private void requireOwnThumbnails() throws BadInput {
    for (Entry entry : entries) {
      for (Theme theme : THEMES) {
        Replacing.requireOwn(
            thumbnail(entry, theme),
            any -> Files.exists(target.resolve(entry.name() + ".html")),
            "choose another folder");
      }
    }
  }

  private Path thumbnail(Entry entry, Theme theme) {
    return target
        .resolve(THUMBNAILS)
        .resolve(entry.name() + "." + Settings.spelling(theme) + ".png");
  }

  private void read(Lesson lesson) {
    try {
      entries.add(new Entry(lesson, lesson.read(), names.take(lesson.stem())));
    } catch (BadInput bad) {
      remarks.add("left out " + bad.getMessage());
    }
  }

  private void writeLesson(int index) throws BadInput {
    Entry entry = entries.get(index);
    Path folder = entry.lesson().path().map(Path::getParent).orElse(null);
    LivePage page = new LivePage(entry.scenario(), entry.name(), folder, SessionState.START, null);
    page.objection()
        .ifPresent(why -> remarks.add(entry.lesson().file() + " can only be downloaded: " + why));
    if (page.objection().isEmpty()) {
      live.add(entry);
    }
    page.missingPictures().ifPresent(which -> remarks.add(entry.lesson().file() + ": " + which));
    Map<String, Object> data =
        Map.of(
            "gallery",
            GALLERY + ".html",
            "previous",
            address(index - 1),
            "next",
            address(index + 1),
            "python",
            python);
    AtomicFile.write(target.resolve(address(index)), page.inSite(data));
    for (Theme theme : THEMES) {
      AtomicFile.write(thumbnail(entry, theme), Thumbnail.of(entry.scenario(), theme));
    }
  }

  private void writeBlank(BlankPage blank) throws BadInput {
    LivePage page = new LivePage(blank.scenario(), blank.name(), null, SessionState.START, null);
    AtomicFile.write(
        target.resolve(blank.name() + ".html"),
        page.inSite(Map.of("gallery", GALLERY + ".html", "python", python)));
  }

  private String address(int index) {
    return index < 0 || index >= entries.size() ? "" : entries.get(index).name() + ".html";
  }

  /** Returns the name of the first lesson that a pathfinder can be pasted into, if there is one. */
  private List<String> lessonWithEditor() {
    return live.stream()
        .filter(entry -> entry.scenario().hasTiles())
        .map(Entry::name)
        .limit(1)
        .toList();
  }

  private void writeGallery(List<BlankPage> blanks, String title) throws BadInput {
    Map<String, List<Card>> cards = new LinkedHashMap<>();
    for (Entry entry : entries) {
      GalleryEntry listed = GalleryEntry.of(entry.lesson(), entry.scenario());
      String words =
          listed.words().stream()
              .map(list -> String.join(" ", list))
              .collect(Collectors.joining("|"));
      cards
          .computeIfAbsent(listed.heading(), any -> new ArrayList<>())
          .add(new Card(entry.name(), listed.title(), listed.line(), words));
    }
    List<Week> weeks = new ArrayList<>();
    cards.forEach((heading, its) -> weeks.add(new Week(weeks.size() + 1, heading, its)));
    AtomicFile.write(
        target.resolve(GALLERY + ".html"),
        Pages.fill(
            "gallery.html",
            Map.of(
                "title",
                title,
                "first",
                weeks.get(0).cards().get(0),
                "weeks",
                weeks,
                "blanks",
                blanks,
                "manual",
                ManualPage.NAME,
                "editor",
                lessonWithEditor(),
                "several",
                weeks.size() > 1,
                "width",
                Thumbnail.WIDTH,
                "height",
                Thumbnail.HEIGHT)));
  }
}
