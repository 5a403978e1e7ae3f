package org.sightline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class CreditsTest {
  @Test
  void theBuildGathersTheTextOfEveryLicenceThatTheCreditsName() throws IOException {
    List<String> licences =
        Pattern.compile("`(\\S+)` \\|$", Pattern.MULTILINE)
            .matcher(Files.readString(Path.of("CREDITS.md")))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(licences)
        .contains("IJG", "OFL-1.1", "CC-BY-SA-3.0", "GPL-2.0-with-Classpath-exception");
    for (String licence : licences) {
      assertThat(IOUtils.resourceToString("/META-INF/licences/" + licence + ".txt", UTF_8))
          .as(licence)
          .hasSizeGreaterThan(1000);
    }
  }
}
