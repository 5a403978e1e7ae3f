package org.sightline.course.marking.upload;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells a folder that holds students from a folder that is one student's. In doubt the folder is
 * split, since to merge two people's work is worse.
 */
final class Wrappers {
  private static final int DEEPEST = 20;

  /** Google Drive zips a folder, such as Classroom's, as in "Homework 2-20261001T093000Z-001". */
  private static final Pattern OF_GOOGLE_DRIVE = Pattern.compile("(?s).*-\\d{8}T\\d{6}Z[-\\d]*");

  private Wrappers() {}

  /**
   * Replaces each folder that holds students with its contents. {@code whole} is the name of the
   * class's zip or folder.
   */
  static List<Item> removed(List<Item> items, String whole) {
    return removed(items, whole, DEEPEST);
  }

  private static List<Item> removed(List<Item> items, String whole, int depthLeft) {
    boolean oneFolder = items.stream().filter(Item::isFolder).count() == 1;
    boolean alone =
        oneFolder && items.stream().allMatch(item -> item.isFolder() || !item.holdsWork());
    List<Item> students = new ArrayList<>();
    for (Item item : items) {
      boolean mayWrap = depthLeft > 0 && item.isFolder() && PlatformName.of(item.name()).isEmpty();
      if (mayWrap
          && (holdsPlatformNames(item, depthLeft)
              || (alone
                  ? wrapsAlone(item, whole, items.size() == 1, depthLeft)
                  : isSection(item)))) {
        students.addAll(removed(item.inside(), "", depthLeft - 1));
      } else {
        students.add(item);
      }
    }
    return students;
  }

  /**
   * Whether most names in a folder are a platform's. One such name is not enough, since a student's
   * own test_1_2_a.py looks like a name from Canvas.
   */
  private static boolean holdsPlatformNames(Item folder, int depthLeft) {
    List<Item> inside = folder.inside();
    long named = inside.stream().filter(item -> PlatformName.of(item.name()).isPresent()).count();
    return 2 * named > inside.size()
        || (depthLeft > 0
            && inside.stream()
                .anyMatch(item -> item.isFolder() && holdsPlatformNames(item, depthLeft - 1))
            && inside.stream().noneMatch(item -> !item.isFolder() && item.holdsWork()));
  }

  private static boolean isSection(Item folder) {
    return CommonWords.nameAClass(folder.name()) && holdsSeveral(folder.inside(), true);
  }

  private static boolean wrapsAlone(Item folder, String whole, boolean isAll, int depthLeft) {
    List<Item> inside = folder.inside();
    boolean hasOwnProgram =
        inside.stream()
            .anyMatch(item -> !item.mayNameAPerson() && item.holds() == Item.Holds.PROGRAM);
    boolean namesNoOne =
        isAll
            && (CommonWords.areAllOf(folder.name())
                || CommonWords.nameAClass(folder.name())
                || folder.name().equals(whole));
    List<Item> folders = inside.stream().filter(Item::isFolder).toList();
    return holdsSeveral(inside, hasOwnProgram)
        || new LooseFiles(inside).areNamedAfterPeople()
        || (!inside.isEmpty() && OF_GOOGLE_DRIVE.matcher(whole).matches())
        || (namesNoOne
            && !hasOwnProgram
            && inside.stream()
                .anyMatch(
                    item ->
                        item.mayNameAPerson()
                            && (item.isFolder()
                                || item.holdsWork()
                                || CommonWords.nameAClass(folder.name()))))
        || (depthLeft > 0
            && !hasOwnProgram
            && folders.size() == 1
            && wrapsAlone(folders.get(0), "", namesNoOne, depthLeft - 1));
  }

  /**
   * Whether the items are several people's. One student may have a file from the page and a
   * program, but not two of either with different names.
   */
  private static boolean holdsSeveral(List<Item> items, boolean foldersNeedWork) {
    List<Item> named = items.stream().filter(Item::mayNameAPerson).toList();
    long folders =
        named.stream()
            .filter(
                item ->
                    item.isFolder()
                        ? !foldersNeedWork || item.holdsWork()
                        : item.holds() == Item.Holds.ARCHIVE)
            .count();
    long handIns =
        named.stream()
            .filter(item -> item.holds() == Item.Holds.HAND_IN)
            .map(LooseFiles::stemOfHandIn)
            .distinct()
            .count();
    long programs = named.stream().filter(item -> item.holds() == Item.Holds.PROGRAM).count();
    return folders + Math.max(handIns, programs) >= 2;
  }
}
