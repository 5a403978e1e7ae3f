package org.sightline.page.python;

import java.util.ArrayList;
import java.util.List;
import org.sightline.page.dom.Tag;

/** The list beside Run that chooses which code the editor holds. */
final class CodeKinds {
  enum Kind {
    EXHIBIT("Exhibit"),
    PATHFINDER("Pathfinder"),
    BEHAVIOUR("Behaviour");

    private final String label;

    Kind(String label) {
      this.label = label;
    }
  }

  private final PagePython python;

  /** A phone has little room, so a museum lesson has no list until the exhibit has been left. */
  private boolean exhibitWasLeft;

  CodeKinds(PagePython python) {
    this.python = python;
  }

  Kind chosen() {
    if (python.isExhibit()) {
      return Kind.EXHIBIT;
    }
    return python.isBehaviour() ? Kind.BEHAVIOUR : Kind.PATHFINDER;
  }

  Tag tag() {
    exhibitWasLeft |= python.hasExhibit() && !python.isExhibit();
    if (!python.hasBothKinds() && !(exhibitWasLeft && !python.isBehaviour())) {
      return Tag.NOTHING;
    }
    List<Kind> kinds = new ArrayList<>(List.of(Kind.values()));
    if (!python.hasExhibit()) {
      kinds.remove(Kind.EXHIBIT);
    }
    if (!python.hasBothKinds()) {
      kinds.remove(Kind.BEHAVIOUR);
    }
    List<String> labels = kinds.stream().map(kind -> kind.label).toList();
    return Tag.select("Kind of code", labels, kinds.indexOf(chosen()), i -> choose(kinds.get(i)))
        .id("python-kind");
  }

  private void choose(Kind kind) {
    if (kind == Kind.EXHIBIT) {
      python.chooseExhibit();
    } else {
      python.chooseKind(kind == Kind.BEHAVIOUR);
    }
  }
}
