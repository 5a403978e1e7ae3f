package org.sightline.course.marking.upload;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.homework.HandIn;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;

/**
 * Finds the owners of files that are in no student's folder and have no platform's name, such as
 * Google Classroom's files.
 */
final class LooseFiles {
  private static final String DASH = " - ";
  private static final Pattern COPY_NUMBER = Pattern.compile(" ?\\(\\d+\\)$");

  /** Picks the student's name out of a stem with a dash, if the class's files show which side. */
  private final UnaryOperator<String> nameIn;

  private final boolean namedAfterPeople;

  /**
   * Classroom names a copy "Ann Lee - Homework 2", and Google Forms names an upload "astar - Ann
   * Lee".
   */
  LooseFiles(List<Item> files) {
    List<String> stems =
        files.stream().map(Item::stem).filter(stem -> stem.contains(DASH)).toList();
    UnaryOperator<String> left = stem -> StringUtils.substringBefore(stem, DASH);
    UnaryOperator<String> right =
        stem -> StringUtils.substringAfterLast(stem.replaceFirst(" - Copy$", ""), DASH);
    boolean onLeft = namesPeople(stems.stream().map(left).toList());
    boolean onRight = namesPeople(stems.stream().map(right).toList());
    namedAfterPeople = onLeft || onRight;
    UnaryOperator<String> side = onLeft ? left : right;
    nameIn =
        onLeft == onRight
            ? UnaryOperator.identity()
            : stem -> StringUtils.defaultIfEmpty(side.apply(stem), stem);
  }

  boolean areNamedAfterPeople() {
    return namedAfterPeople;
  }

  /**
   * Whether these texts seem to be people's names. Most must have two words or more and begin with
   * a capital, and they cannot all be the same.
   */
  private static boolean namesPeople(List<String> parts) {
    long likely =
        parts.stream()
            .filter(
                part ->
                    part.matches(
                            "[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}'’.,-]*("
                                + " [\\p{L}\\p{M}'’.-]+)+(\\(\\d+\\))?")
                        && !CommonWords.areAllOf(part))
            .count();
    return 2 * likely > parts.size() && Set.copyOf(parts).size() > 1;
  }

  /**
   * Files whose names say nothing of their owner may be different people's, so each stands alone.
   */
  Owner ownerOf(Item file) {
    if (hasDash(file)) {
      return Owner.plain(nameIn.apply(file.stem()));
    }
    if (file.holds() == Item.Holds.HAND_IN) {
      return Owner.plain(stemOfHandIn(file));
    }
    return Owner.plain(CommonWords.areAllOf(file.stem()) ? file.name() : file.stem());
  }

  /** Returns the file's name without the student's name, so that imports find the file. */
  String ownNameOf(Item file) {
    String owner = hasDash(file) ? nameIn.apply(file.stem()) : "";
    return owner.isEmpty()
        ? file.name()
        : file.name().replace(DASH + owner, "").replace(owner + DASH, "");
  }

  private static boolean hasDash(Item file) {
    return file.stem().contains(DASH);
  }

  /**
   * The page ends a file's name with the student's id, so a numbered copy of such a name is the
   * same student's.
   */
  static String stemOfHandIn(Item file) {
    String plain = COPY_NUMBER.matcher(file.stem()).replaceFirst("");
    try {
      String id =
          HandIn.read(new TextFile(file.name(), file.entries().get(0).beginning())).student();
      return plain.endsWith(HandIn.inFileName(id)) ? plain : file.stem();
    } catch (BadInput toldWhenItIsMarked) {
      return file.stem();
    }
  }
}
