package org.sightline.export.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.edit.ComparedSearches;
import org.sightline.export.ExportRefused;
import org.sightline.export.Pages;
import org.sightline.export.Thumbnail;
import org.sightline.files.AtomicFile;
import org.sightline.files.FileFault;
import org.sightline.format.BadInput;
import org.sightline.format.Wording;
import org.sightline.lesson.Lesson;
import org.sightline.lesson.Lessons;
import org.sightline.scene.Theme;
import org.sightline.session.SessionState;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Settings;

/** A course as static files: a gallery, a page for each lesson, and one script for them all. */
public final class Site {
  private static final String GALLERY = "index";
  private static final String THUMBNAILS = "thumbnails";

  /** Every page has this near its top. One without it is somebody's own, and is never replaced. */
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"Sightline\">";

  /**
   * Has a remark for each file that was left out, that a browser will not open, or that lacks a
   * picture.
   */
  public record Written(int lessons, List<String> remarks) {
    public String holds() {
      return "a gallery of " + Wording.count(lessons, "lesson");
    }
  }

  /** As the gallery's template reads it. */
  public record Card(String name, String title, boolean runsJava) {}

  public record Topic(int number, String topic, List<Card> cards) {}

  private record Entry(Lesson lesson, Scenario scenario, String name) {}

  private final Path target;
  private final List<Entry> entries = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  private Site(Path target) {
    this.target = target;
  }

  /**
   * Writes the lessons in a folder or, given none, the bundled ones. Tells {@code progress} what
   * share is done.
   */
  public static Written write(@Nullable Path folder, Path target, DoubleConsumer progress)
      throws BadInput, ExportRefused {
    Site site = new Site(target);
    (folder == null ? Lessons.bundled() : Lessons.in(folder)).forEach(site::read);
    if (site.entries.isEmpty()) {
      throw new BadInput(
          String.valueOf(folder),
          "it holds no scenario that can be opened"
              + site.remarks.stream().findFirst().map(first -> "; " + first).orElse(""));
    }
    String script = LivePage.script();
    site.prepare();
    AtomicFile.write(target.resolve(LivePage.SCRIPT), script.getBytes(UTF_8));
    for (int i = 0; i < site.entries.size(); i++) {
      Cancellation.check();
      progress.accept(i / (double) site.entries.size());
      site.writeLesson(i);
    }
    site.writeGallery(
        folder == null
            ? "Sightline's lessons"
            : Lesson.nameOfFolder(
                Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "Lessons")));
    return new Written(site.entries.size(), List.copyOf(site.remarks));
  }

  private void read(Lesson lesson) {
    try {
      entries.add(new Entry(lesson, lesson.read(), freeName(lesson)));
    } catch (BadInput bad) {
      remarks.add("left out " + bad.getMessage());
    }
  }

  /** Without its number, so that links to it survive a change of order, and safe on any host. */
  private String freeName(Lesson lesson) {
    String plain =
        StringUtils.strip(
            StringUtils.stripAccents(lesson.stem())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-"),
            "-");
    // A name in another script leaves nothing, and a running number would shift with the order.
    String wanted =
        plain.isEmpty() ? "lesson-" + Integer.toHexString(lesson.stem().hashCode()) : plain;
    Set<String> taken =
        Stream.concat(Stream.of(GALLERY), entries.stream().map(Entry::name))
            .collect(Collectors.toSet());
    String name = wanted;
    for (int number = 2; taken.contains(name); number++) {
      name = wanted + "-" + number;
    }
    return name;
  }

  private void prepare() throws BadInput {
    try {
      if (Files.exists(target) && !Files.isDirectory(target)) {
        throw new BadInput(target.toString(), "it is a file, and a site needs a folder");
      }
      for (String name :
          Stream.concat(Stream.of(GALLERY), entries.stream().map(Entry::name)).toList()) {
        Path page = target.resolve(name + ".html");
        if (Files.isRegularFile(page) && !Files.readString(page, ISO_8859_1).contains(SIGNATURE)) {
          throw new BadInput(
              page.toString(),
              "the site would replace this page, which Sightline did not write; choose another"
                  + " folder");
        }
      }
      Files.createDirectories(target.resolve(THUMBNAILS));
    } catch (IOException e) {
      throw FileFault.cannotBe("saved", target.toString(), e);
    }
  }

  private void writeLesson(int index) throws BadInput {
    Entry entry = entries.get(index);
    LivePage page =
        new LivePage(
            entry.scenario(),
            entry.name(),
            entry.lesson().path().map(Path::getParent).orElse(null),
            SessionState.START,
            null);
    page.objection()
        .ifPresent(why -> remarks.add(entry.lesson().file() + " can only be downloaded: " + why));
    page.missingPictures().ifPresent(which -> remarks.add(entry.lesson().file() + ": " + which));
    AtomicFile.write(
        target.resolve(address(index)),
        page.among(
            new LivePage.Neighbours(GALLERY + ".html", address(index - 1), address(index + 1)),
            entry.lesson().exhibit().orElse("")));
    for (Theme theme : List.of(Theme.LIGHT, Theme.DARK)) {
      AtomicFile.write(
          target
              .resolve(THUMBNAILS)
              .resolve(entry.name() + "." + Settings.spelling(theme) + ".png"),
          Thumbnail.of(entry.scenario(), theme));
    }
  }

  private String address(int index) {
    return index < 0 || index >= entries.size() ? "" : entries.get(index).name() + ".html";
  }

  private void writeGallery(String title) throws BadInput {
    Map<String, List<Card>> cards = new LinkedHashMap<>();
    for (Entry entry : entries) {
      cards
          .computeIfAbsent(entry.lesson().topic(), any -> new ArrayList<>())
          .add(
              new Card(
                  entry.name(),
                  entry.lesson().titleOf(entry.scenario()),
                  entry.scenario().tanks().stream().anyMatch(ComparedSearches::runsOwnCode)));
    }
    List<Topic> topics = new ArrayList<>();
    cards.forEach((topic, its) -> topics.add(new Topic(topics.size() + 1, topic, its)));
    AtomicFile.write(
        target.resolve(GALLERY + ".html"),
        Pages.fill(
            "gallery.html",
            Map.of(
                "title",
                title,
                "topics",
                topics,
                "several",
                topics.size() > 1,
                "width",
                Thumbnail.WIDTH,
                "height",
                Thumbnail.HEIGHT)));
  }
}
