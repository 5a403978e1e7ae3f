package org.sightline.page.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.Fields;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.PageView;
import org.sightline.session.observe.Variable;
import org.sightline.session.tools.InPlaceEntry;

/** The boxes in which a name, an h or a cost is typed, over the map. */
final class InPlaceForm {
  private final PageView page;
  private final Variable<@Nullable InPlaceEntry> entry;
  private final List<String> typed = new ArrayList<>();

  InPlaceForm(PageView page) {
    this.page = page;
    entry = page.session.inPlace().entry();
    entry.listen(
        (before, now) -> {
          typed.clear();
          if (now != null) {
            now.fields().forEach(field -> typed.add(field.text()));
          }
        });
  }

  Tag tag() {
    InPlaceEntry open = entry.get();
    if (open == null) {
      return Tag.NOTHING;
    }
    Point at = page.session.view().camera().viewport().toScreen(open.at());
    return Tag.of("form")
        .id("in-place")
        .key(open)
        .style(Fields.APPLIED_ON_LEAVING)
        // So that a click between its boxes does not count as leaving it.
        .with("tabindex", "-1")
        .on(
            "focusout",
            event -> {
              Dom next = event.getRelatedTarget();
              if (open.equals(entry.get()) && (next == null || next.closest("#in-place") == null)) {
                leave();
              }
            })
        .with("style", "--x:" + (int) at.x() + "px;--y:" + (int) at.y() + "px")
        .add(IntStream.range(0, typed.size()).mapToObj(i -> field(open.fields().get(i), i)))
        .add(Tag.text("button", "OK").style("accent"))
        .on(
            "submit",
            event -> {
              event.preventDefault();
              if (finish()) {
                page.focusMap();
              }
            });
  }

  private Tag field(InPlaceEntry.Field asked, int index) {
    Tag input =
        Tag.of("input")
            .id("in-place-" + asked.id())
            .with("type", "text")
            .with("autocomplete", "off")
            .value(typed.get(index))
            .on("input", event -> typed.set(index, event.getTarget().getValue()));
    return Tag.of(
        "label",
        Tag.plain(asked.label()),
        index > 0
            ? input
            : input.whenMade(
                made -> {
                  made.focus();
                  made.select();
                }));
  }

  /** Closes the boxes when the focus leaves them, and applies their text unless it is refused. */
  private void leave() {
    finish();
    entry.set(null);
  }

  /** Applies the text. If it is refused, this tells the user why and returns false. */
  private boolean finish() {
    return page.session.inPlace().finish(List.copyOf(typed));
  }
}
