package org.sightline.window.files;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.sightline.course.lesson.Lesson;

/** Fills a menu with lessons, a submenu a topic. Nothing is read until its menu is opened. */
final class LessonsMenu {
  private LessonsMenu() {}

  static Menu of(Supplier<List<Lesson>> lessons, Consumer<Lesson> open) {
    return lazy(
        "_Lessons",
        () ->
            lessons.get().stream()
                .collect(Collectors.groupingBy(Lesson::folder, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .<MenuItem>map(topic -> topic(topic, open))
                .toList());
  }

  private static Menu topic(List<Lesson> lessons, Consumer<Lesson> open) {
    return lazy(
        lessons.get(0).topic(), () -> lessons.stream().map(lesson -> item(lesson, open)).toList());
  }

  private static MenuItem item(Lesson lesson, Consumer<Lesson> open) {
    MenuItem item = new MenuItem(lesson.title());
    item.setMnemonicParsing(false);
    item.setOnAction(event -> open.accept(lesson));
    return item;
  }

  private static Menu lazy(String name, Supplier<List<MenuItem>> content) {
    // A menu with no items would never open.
    MenuItem none = new MenuItem("No lessons");
    none.setDisable(true);
    Menu menu = new Menu(name, null, none);
    menu.setOnShowing(
        event -> {
          menu.setOnShowing(null);
          List<MenuItem> items = content.get();
          if (!items.isEmpty()) {
            menu.getItems().remove(none);
            menu.getItems().addAll(items);
          }
        });
    return menu;
  }
}
