package org.sightline.course.marking.upload;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RosterProperties {
  /** Each naming is a format that takes a student's name, their number and a file's name. */
  @Provide
  Arbitrary<String> namings() {
    return Arbitraries.of(
        "%s_%d_assignsubmission_file/%s",
        "%s_%d_assignsubmission_file_%s",
        "%s_%d_700_%s",
        "%s_LATE_%d_700_%s",
        "Week_3_%s%d_attempt_2026-10-01-09-30-00_%s",
        "%s %d/%s");
  }

  @Provide
  Arbitrary<List<String>> names() {
    return Arbitraries.of(
            "Ann Lee", "annlee", "O'Neil-Roy", "Müller", "Möller", "李明", "van der Berg")
        .list()
        .ofMinSize(2)
        .ofMaxSize(8);
  }

  @Provide
  Arbitrary<String> wrappers() {
    return Arbitraries.of("class/", "week 3/", "Downloads/", "Kowalski/")
        .list()
        .ofMaxSize(3)
        .map(folders -> String.join("", folders));
  }

  @Property(seed = "25")
  void noTwoStudentsAreMergedAndNoFileIsDropped(
      @ForAll("namings") String naming,
      @ForAll("names") List<String> names,
      @ForAll("wrappers") String wrappers) {
    List<Entry> entries = new ArrayList<>();
    for (int student = 0; student < names.size(); student++) {
      for (String file : List.of("astar.py", "test_1_2_a.py")) {
        // A file's size is its student's number, which shows whose file it is.
        entries.add(
            new Entry(
                wrappers + naming.formatted(names.get(student), 10 + student, file),
                student,
                InputStream::nullInputStream));
      }
    }
    assertThat(new Roster(entries, "download").students.values())
        .hasSameSizeAs(names)
        .allSatisfy(
            files ->
                assertThat(files)
                    .extracting(Entry::size)
                    .containsExactly(files.get(0).size(), files.get(0).size()));
  }
}
