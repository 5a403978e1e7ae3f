package org.sightline.course.marking.upload;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sightline.course.check.Language;
import org.sightline.world.Wording;

/** A class's files, divided among its students. */
final class Roster {
  private static final Pattern GROUP =
      Pattern.compile(
          "(?iu)(.*[^\\p{L}])?(group|team|pair|gruppe|groupe|grupo|gruppo|groep|grupa|grupp|équipe|equipe|equipo|binôme|ryhmä|skupina|группа|グループ)([^\\p{L}].*)?");

  final Map<Owner, List<Entry>> students = new TreeMap<>(Owner.BY_NAME);

  /** For each doubtful owner, the reason why the teacher must say whose the work is. */
  final Map<Owner, String> doubts = new HashMap<>();

  /** Remarks on files that belong to no student. */
  final List<String> remarks = new ArrayList<>();

  /** The zip or the folder that holds the entries is called {@code whole}. */
  Roster(List<Entry> entries, String whole) {
    Map<Owner, List<Entry>> named = new TreeMap<>(Owner.BY_NAME);
    List<Item> others = new ArrayList<>();
    List<Item> items = new ArrayList<>(Wrappers.removed(Item.among(entries), whole));
    // A later upload comes first, so that imports find the later of two files with one name.
    Collections.reverse(items);
    for (Item item : items) {
      PlatformName name = PlatformName.of(item.name()).orElse(null);
      if (name == null) {
        others.add(0, item);
      } else {
        named
            .computeIfAbsent(name.owner(), any -> new ArrayList<>())
            .addAll(item.calledAs(name.file()));
      }
    }
    takeNamed(named);
    takeOthers(others, !named.isEmpty());
  }

  private void takeNamed(Map<Owner, List<Entry>> named) {
    Blackboard blackboard =
        new Blackboard(
            named.keySet().stream()
                .filter(owner -> owner.naming() == Owner.Naming.BLACKBOARD)
                .map(Owner::name)
                .toList());
    // A Moodle assignment is for groups or for students, never for both, and only the names tell
    // which.
    boolean ofGroups =
        named.keySet().stream()
            .anyMatch(
                owner ->
                    owner.naming() == Owner.Naming.MOODLE_GROUP
                        || (owner.naming() == Owner.Naming.MOODLE
                            && GROUP.matcher(owner.name()).matches()));
    named.forEach(
        (owner, files) ->
            give(
                switch (owner.naming()) {
                  case BLACKBOARD -> blackboard.ownerOf(owner.name(), files);
                  case MOODLE ->
                      ofGroups
                          ? new Owner(owner.name(), owner.id(), Owner.Naming.MOODLE_GROUP)
                          : owner;
                  default -> owner;
                },
                files));
    students.keySet().stream()
        .filter(owner -> !owner.id().isEmpty())
        .collect(Collectors.groupingBy(Owner::id))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1)
        .flatMap(List::stream)
        .forEach(owner -> doubts.put(owner, "Another row has the same id, " + owner.id() + "."));
  }

  private void takeOthers(List<Item> items, boolean besidePlatformNames) {
    LooseFiles loose = new LooseFiles(items.stream().filter(item -> !item.isFolder()).toList());
    for (Item item : items) {
      boolean namesNoOne = CommonWords.areAllOf(item.stem());
      boolean mayBeWork =
          item.isFolder() || item.holdsWork() || Language.ofFile(item.name()).isPresent();
      if (item.name().equals("..") || (!mayBeWork && (besidePlatformNames || namesNoOne))) {
        remarks.add("Passed over " + Wording.quoted(item.name()) + ", which is no student's work.");
      } else if (item.isFolder()) {
        give(Owner.plain(item.name()), item.entries());
      } else {
        Owner owner = loose.ownerOf(item);
        give(owner, item.calledAs(loose.ownNameOf(item)));
        if (namesNoOne
            && item.holds() != Item.Holds.HAND_IN
            && (items.size() > 1 || besidePlatformNames)) {
          doubts.put(owner, "The name of " + item.name() + " does not say whose it is.");
        }
      }
    }
  }

  private void give(Owner owner, List<Entry> files) {
    students.computeIfAbsent(owner, any -> new ArrayList<>()).addAll(files);
  }
}
