package org.sightline.course.marking.upload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.marking.Zips;
import org.sightline.world.format.BadInput;

/** The namings are those of the platforms' source, and of classes that teachers have published. */
class RosterTest {
  private static final String CODE = "def find_path(grid, start, goal): return []";

  @TempDir Path folder;

  private Uploads open(byte[] zip) throws IOException, BadInput {
    return Uploads.ofClass(Files.write(folder.resolve("week3.zip"), zip), List.of());
  }

  private static Object[] withCode(String... names) {
    return Stream.of(names).flatMap(name -> Stream.of(name, CODE)).toArray();
  }

  private static List<String> students(Uploads uploads) {
    return uploads.students().stream()
        .map(student -> student.name() + (student.id().isEmpty() ? "" : "=" + student.id()))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class/ann/a.py; class/bo/a.py; class/cy/a.py | ann; bo; cy
          x/y/ann/a.py; x/y/bo/src/a.py | ann; bo
          ann/src/astar.py; ann/tests/test_astar.py | ann
          Section A/ann/a.py; Section A/bo/a.py; Section B/cy/a.py; Section B/di/a.py | ann; bo; cy; di
          Ann Lee_11_assignsubmission_file_/a.py; Ann Lee_12_assignsubmission_file/a.py | Ann Lee=11; Ann Lee=12
          Default group_assignsubmission_file/a.py; Default group_assignsubmission_file/b.py | Default group
          doe_LATE_12_900_a.py; doe_LATE_12_901_b.py; roe_13_902_a.py | doe=12; roe=13
          anon_Xy3_900_a.py; LATE_anon_k9Q_901_a.py; LATE_anon_k9Q_902_b.py | Anonymous k9Q=k9Q; Anonymous Xy3=Xy3
          HW_2_a_lee_attempt_2026-10-01-09-30-00_a.py; HW_2_bo_attempt_2026-10-01-09-31-00_a.py | a_lee=a_lee; bo=bo
          Ann Lee - Homework 2.py; Bo Chen - Homework 2.py | Ann Lee; Bo Chen
          astar - Ann Lee.py; tools - Ann Lee.py; search - Bo Chen.py | Ann Lee; Bo Chen
          """)
  void everyStudentIsFoundOnce(String files, String students) throws Exception {
    try (Uploads uploads = open(Zips.zipped(withCode(files.split("; "))))) {
      assertThat(students(uploads)).containsExactly(students.split("; "));
    }
  }

  @Test
  void namesThatWindowsExplorerWroteStayDistinct() throws Exception {
    try (Uploads uploads =
        open(Zips.withNamesIn(Charset.forName("IBM850"), withCode("Müller/a.py", "Möller/a.py")))) {
      assertThat(students(uploads)).containsExactly("Möller", "Müller");
    }
  }

  @Test
  void aSuffixLikeCanvassMayBeTheStudentsOwn() throws Exception {
    try (Uploads uploads =
        open(Zips.zipped(withCode("doe_12_900_part-1.py", "doe_12_901_part-2.py")))) {
      assertThat(uploads.of(uploads.students().get(0)).sources()).hasSize(2);
    }
  }

  @Test
  void blackboardsReceiptNamesTheStudentAndAnAttemptMayBeOneZip() throws Exception {
    try (Uploads uploads =
        open(
            Zips.zipped(
                "HW_a_lee_attempt_2026-10-01-09-30-00.txt",
                "Name: Ann Lee (a_lee)\r\nAssignment: HW",
                "HW_a_lee_attempt_2026-10-01-09-30-00.zip",
                Zips.zipped("a.py", CODE)))) {
      assertThat(students(uploads)).containsExactly("Ann Lee=a_lee");
      assertThat(uploads.of(uploads.students().get(0)).sources().values()).containsExactly(CODE);
    }
  }

  @Test
  void aStudentMayHandInATarball() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
      TarArchiveEntry entry = new TarArchiveEntry("hw/a.py");
      entry.setSize(CODE.length());
      tar.putArchiveEntry(entry);
      tar.write(CODE.getBytes(UTF_8));
      tar.closeArchiveEntry();
    }
    try (Uploads uploads = open(Zips.zipped("ann.tar.gz", bytes.toByteArray(), "bo/a.py", CODE))) {
      assertThat(students(uploads)).containsExactly("ann", "bo");
      assertThat(uploads.of(uploads.students().get(0)).sources().values()).containsExactly(CODE);
    }
  }

  @Test
  void litterCountsTowardNoLimit() throws Exception {
    try (Uploads uploads =
        open(
            Zips.zipped(
                "ann/a.py", CODE, "ann/.venv/lib/big.so", new byte[101 << 20], "bo/a.py", CODE))) {
      assertThat(uploads.of(uploads.students().get(0)).sources()).containsOnlyKeys("a.py");
    }
  }

  @Test
  void aFileThatIsNobodysIsNamedAndOneThatMayBeAnybodysIsDoubted() throws Exception {
    try (Uploads uploads =
        open(Zips.zipped(withCode("doe_12_900_a.py", "index.html", "astar.py")))) {
      assertThat(uploads.remarks()).singleElement().asString().contains("index.html");
      assertThat(uploads.students().stream().flatMap(each -> uploads.doubtAbout(each).stream()))
          .containsExactly("The name of astar.py does not say whose it is.");
    }
  }
}
