package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Table;

/** A panel of a session, read and worked as a user does, with no front end. */
public record ShownPanel(Session session, String id) {
  /** The panel need not have a tab, and is not brought to the front. */
  public <T> Stream<T> blocks(Class<T> kind) {
    return session.sideTabs().panel(id).orElseThrow().blocks().stream()
        .filter(kind::isInstance)
        .map(kind::cast);
  }

  /** The texts that light a place on the map, with ordinary spaces. */
  public List<String> textsAboutPlaces() {
    return blocks(Block.Text.class)
        .filter(text -> text.place() != null)
        .map(text -> text.text().replace('\u00a0', ' '))
        .toList();
  }

  /** The headings and then the rows of its table; nothing if it has none. */
  public List<List<String>> table() {
    return blocks(Table.class)
        .flatMap(
            table ->
                Stream.concat(
                    Stream.of(table.columns().stream().map(Table.Column::heading).toList()),
                    table.rows().stream().map(row -> row.cells().get())))
        .toList();
  }

  public void press(String button) {
    Control.Button found = (Control.Button) control(button);
    assertThat(found.enabled()).as("%s is enabled", button).isTrue();
    found.press().run();
  }

  public void pick(String menu, String choice) {
    ((Control.Menu) control(menu))
        .choices().stream()
            .filter(each -> each.label().equals(choice))
            .findFirst()
            .orElseThrow()
            .pick()
            .run();
  }

  private Control control(String label) {
    return blocks(Block.Controls.class)
        .flatMap(row -> row.controls().stream())
        .filter(control -> control.label().equals(label))
        .findFirst()
        .orElseThrow();
  }
}
