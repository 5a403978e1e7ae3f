package org.sightline.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.sightline.page.teavm.CompilePage;
import org.sightline.page.teavm.LibraryProbe;

/** TeaVM has its own Java library. With the page's supplements, it must answer as the JDK does. */
class PageLibraryTest extends PageFixture {
  @Test
  void theBrowsersLibraryAnswersAsTheJdkDoes() throws Exception {
    byte[] wasm = Files.readAllBytes(CompilePage.compile(LibraryProbe.class.getName(), folder));
    Object answer =
        browser.executeAsyncScript(
            IOUtils.resourceToString(CompilePage.RUNTIME, UTF_8)
                + """
                ;TeaVM.wasmGC.load(Int8Array.from(atob(arguments[0]), letter => letter.charCodeAt(0)))
                    .then(({exports}) => exports.report()).then(arguments[1], cause => arguments[1](cause.stack));
                """,
            Base64.getEncoder().encodeToString(wasm));
    List<String> inBrowser = List.of(answer.toString().split(LibraryProbe.BETWEEN_CASES));
    List<String> onJvm = List.of(LibraryProbe.report().split(LibraryProbe.BETWEEN_CASES));
    assertThat(inBrowser.size()).as(inBrowser.get(0)).isEqualTo(onJvm.size()).isGreaterThan(30_000);
    assertThat(
            IntStream.range(0, onJvm.size())
                .filter(i -> !onJvm.get(i).equals(inBrowser.get(i)))
                .limit(50)
                .mapToObj(i -> "browser: " + inBrowser.get(i) + ", JDK: " + onJvm.get(i)))
        .isEmpty();
  }
}
