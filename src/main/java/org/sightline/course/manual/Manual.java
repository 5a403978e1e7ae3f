package org.sightline.course.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.sightline.session.markdown.Element;
import org.sightline.session.markdown.MarkdownParser;

/** The pages that the README's table lists, in its order, and where their links lead. */
public final class Manual {
  private static final String ROOT = "/manual/";
  private static final Pattern LISTED = Pattern.compile("\\[([^\\]]+)\\]\\(([\\w/-]+\\.md)\\)");

  /**
   * One page.
   *
   * @param file the page's path in the repository, such as "docs/graphs.md"
   */
  public record Page(String title, String file) {
    /** Returns the file's name in small letters, without its folder and its extension. */
    public String name() {
      return FilenameUtils.getBaseName(file).toLowerCase(Locale.ROOT);
    }

    public String source() {
      return read(file);
    }

    public Element parsed() {
      return MarkdownParser.parseManual(source(), this::picture);
    }

    /** Returns a picture that the page names, as a {@code data:} address. */
    public Optional<String> picture(String address) {
      return Optional.ofNullable(Manual.class.getResource(ROOT + resolved(address)))
          .map(found -> Uncheck.get(() -> IOUtils.toByteArray(found)))
          .map(bytes -> "data:image/png;base64," + Base64.getEncoder().encodeToString(bytes));
    }

    /** Returns where a link on this page leads, or empty if it leads out of the manual. */
    public Optional<Place> target(String address) {
      String path = StringUtils.substringBefore(address, '#');
      String wanted = path.isEmpty() ? file : resolved(path);
      return pages().stream()
          .filter(page -> page.file().equals(wanted))
          .findFirst()
          .map(page -> new Place(page, StringUtils.substringAfter(address, '#')));
    }

    private String resolved(String path) {
      return Objects.toString(
          FilenameUtils.normalize(FilenameUtils.getPath(file) + path, true), path);
    }

    /**
     * Returns the anchor of each heading, in order, as GitHub makes it from the heading's words.
     */
    public List<String> anchors() {
      List<String> anchors = new ArrayList<>();
      for (Element part :
          MarkdownParser.parseManual(source(), none -> Optional.empty()).flattened()) {
        if (part.kind() == Element.Kind.HEADING) {
          String plain =
              part.words()
                  .strip()
                  .toLowerCase(Locale.ROOT)
                  .replaceAll("[^\\p{L}\\p{N} _-]", "")
                  .replace(' ', '-');
          String anchor = plain;
          for (int again = 1; anchors.contains(anchor); again++) {
            anchor = plain + "-" + again;
          }
          anchors.add(anchor);
        }
      }
      return anchors;
    }
  }

  /** A heading of a page, by its anchor, or the top of the page if the anchor is empty. */
  public record Place(Page page, String anchor) {}

  /** Holds the list, so that it is made only when it is first needed. */
  private static final class Listed {
    static final List<Page> PAGES = listedIn(read("README.md"));
  }

  private Manual() {}

  public static List<Page> pages() {
    return Listed.PAGES;
  }

  /** Returns the pages that are linked from the first column of the table that is headed Page. */
  private static List<Page> listedIn(String readme) {
    Map<String, Page> pages = new LinkedHashMap<>();
    for (String row :
        StringUtils.substringAfter(readme, "\n| Page |")
            .lines()
            .skip(1)
            .takeWhile(line -> line.startsWith("|"))
            .toList()) {
      for (Matcher link = LISTED.matcher(StringUtils.substringBetween(row, "|")); link.find(); ) {
        pages.putIfAbsent(link.group(2), new Page(link.group(1), link.group(2)));
      }
    }
    return List.copyOf(pages.values());
  }

  private static String read(String file) {
    return Uncheck.get(() -> IOUtils.resourceToString(ROOT + file, UTF_8));
  }
}
