package org.sightline.session.menu;

import java.util.List;

/** A menu, as groups of commands. A front end may draw a line between the groups. */
public record CommandMenu(String id, String title, List<List<Command>> groups) {
  public List<Command> commands() {
    return groups.stream().flatMap(List::stream).toList();
  }
}
