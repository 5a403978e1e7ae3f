package org.sightline.course.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.Maps;
import org.sightline.files.ScenarioFiles;

class GalleryEntryTest {
  private static final List<GalleryEntry> BUNDLED =
      Lessons.bundled().stream().map(GalleryEntry::read).toList();

  @TempDir Path folder;

  @Test
  void everyBundledLessonHasAWeekAndALineOfItsOwn() {
    assertThat(Syllabus.stems())
        .containsExactlyElementsOf(Lessons.bundled().stream().map(Lesson::stem).toList());
    assertThat(BUNDLED)
        .extracting(GalleryEntry::line)
        .doesNotHaveDuplicates()
        .allSatisfy(line -> assertThat(line).matches("[A-Z].{15,85}\\."));
  }

  @Test
  void theWeeksAreThoseOfTheTeachersGuide() throws Exception {
    List<String> inGuide =
        Files.readAllLines(Path.of("docs/teaching.md")).stream()
            .filter(line -> line.matches("\\| \\d+ \\|.*"))
            .map(line -> line.replaceFirst("\\| (\\d+) \\| ([^|]+) \\|.*", "Week $1: $2"))
            .toList();
    assertThat(BUNDLED.stream().map(GalleryEntry::heading).distinct())
        .hasSize(15)
        .containsExactlyElementsOf(inGuide);
  }

  @Test
  void stealthFindsTheStealthLevel() {
    assertThat(GalleryEntry.search(BUNDLED, "Stealth"))
        .extracting(GalleryEntry::title)
        .startsWith("Get out unseen")
        .doesNotContain("A first search");
  }

  private Lesson teachers(String file, String notes) throws Exception {
    Path path = Files.createDirectories(folder.resolve("2-old-maps")).resolve(file);
    ScenarioFiles.write(Maps.empty(2, 2).withNotes(notes), path);
    return new Lesson(path.toUri(), "2-old-maps", file, false);
  }

  @Test
  void aTeachersLessonHasItsTopicAndTheFirstSentenceOfItsNotes() throws Exception {
    GalleryEntry entry =
        GalleryEntry.read(
            teachers(
                "greedy.json",
                "# Aim\n\n![A map](a.png)\n\nSet **h** to 1.5 and\nwatch. Then stop."));
    assertThat(entry.heading()).isEqualTo("Old maps");
    assertThat(entry.line()).isEqualTo("Set h to 1.5 and watch.");
    assertThat(GalleryEntry.read(teachers("none.json", "")).line()).isEmpty();
  }

  @Test
  void theLessonToCarryOnWithFollowsTheLatestThatWasDone() throws Exception {
    List<Lesson> course = Lessons.bundled().subList(0, 4);
    Lesson other = teachers("first-search.json", "");
    DoneLessons done = new DoneLessons(folder.resolve("home"));
    done.add(other);
    assertThat(done.next(course)).contains(course.get(0));
    done.add(course.get(3));
    done.add(course.get(1));
    assertThat(done.next(course)).contains(course.get(2));
    done.add(course.get(2));
    assertThat(new DoneLessons(folder.resolve("home")).next(course)).contains(course.get(0));
    done.add(course.get(0));
    assertThat(done.next(course)).isEmpty();
    done.clear(course);
    assertThat(done.among(course)).isEmpty();
    assertThat(done.among(List.of(other))).containsExactly(other);
  }
}
