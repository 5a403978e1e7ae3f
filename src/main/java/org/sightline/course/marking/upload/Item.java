package org.sightline.course.marking.upload;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.check.Language;

/**
 * A file, or a folder with all that is in it.
 *
 * @param entries the files, by their paths from inside the item. A file has one entry, whose path
 *     is empty
 */
record Item(String name, boolean isFolder, List<Entry> entries) {
  /** What a file holds, as far as that shows whose it is. */
  enum Holds {
    HAND_IN,
    PROGRAM,
    ARCHIVE,
    OTHER
  }

  /** Returns the files and folders at the top level of these entries, without litter. */
  static List<Item> among(List<Entry> entries) {
    Map<String, List<Entry>> folders = new TreeMap<>();
    List<Item> items = new ArrayList<>();
    for (Entry entry : entries) {
      String top = StringUtils.substringBefore(entry.path(), '/');
      if (top.isEmpty() || Litter.is(top)) {
        continue;
      }
      if (top.equals(entry.path())) {
        items.add(new Item(top, false, List.of(entry.at(""))));
      } else {
        folders
            .computeIfAbsent(top, any -> new ArrayList<>())
            .add(entry.at(entry.path().substring(top.length() + 1)));
      }
    }
    folders.forEach((name, inside) -> items.add(new Item(name, true, inside)));
    items.sort(Comparator.comparing(Item::name));
    return items;
  }

  List<Item> inside() {
    return isFolder ? among(entries) : List.of();
  }

  /** Returns the name without its extension. */
  String stem() {
    return isFolder
        ? name
        : Upload.withoutAddedTxt(name).replaceFirst("(?i)(\\.tar)?\\.[^.]*$", "");
  }

  /** Returns the entries under another name. With an empty name, a folder's entries move up. */
  List<Entry> calledAs(String other) {
    String prefix = isFolder && !other.isEmpty() ? other + "/" : other;
    return entries.stream().map(entry -> entry.at(prefix + entry.path())).toList();
  }

  Holds holds() {
    String file = Upload.withoutAddedTxt(name);
    if (isFolder) {
      return Holds.OTHER;
    }
    if (Upload.isArchive(file)) {
      return Holds.ARCHIVE;
    }
    if (Upload.isHandIn(file, entries.get(0))) {
      return Holds.HAND_IN;
    }
    return Language.ofFile(file).isPresent()
            && StringUtils.indexOfAny(
                    entries.get(0).beginning(), "find_path", "findPath", "def think", "void think")
                >= 0
        ? Holds.PROGRAM
        : Holds.OTHER;
  }

  boolean holdsWork() {
    return isFolder ? inside().stream().anyMatch(Item::holdsWork) : holds() != Holds.OTHER;
  }

  /**
   * Whether the name could be a person's. A number in brackets shows that two files had one name.
   */
  boolean mayNameAPerson() {
    return !CommonWords.areAllOf(stem()) || stem().matches("(?s).*[^ ]\\(\\d+\\)");
  }
}
