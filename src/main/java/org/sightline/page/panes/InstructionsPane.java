package org.sightline.page.panes;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.Task;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.PageView;
import org.sightline.session.block.Block;
import org.sightline.session.markdown.MarkdownParser;

/**
 * The teacher's instructions for the open task, which the student can fold away. They belong to the
 * task and not to a scenario, so they stay whatever is put on the map.
 */
final class InstructionsPane {
  private final PageView page;
  private final Map<String, String> pictures;
  private @Nullable Task task;
  private Block.@Nullable Markdown text;
  private boolean unfolded;

  InstructionsPane(PageView page, Map<String, String> pictures) {
    this.page = page;
    this.pictures = pictures;
    if (page.homework != null) {
      page.homework.task().listen((before, now) -> show(now));
    }
  }

  private void show(@Nullable Task opened) {
    task = opened;
    unfolded = true;
    text =
        opened == null || opened.instructions().isBlank()
            ? null
            : new Block.Markdown(
                "instructions-text",
                MarkdownParser.parse(
                    opened.instructions(), address -> Optional.ofNullable(pictures.get(address))),
                page.session.links());
  }

  Tag tag() {
    Block.Markdown shown = text;
    if (task == null || shown == null) {
      return Tag.NOTHING;
    }
    return Tag.of(
            "section",
            Tag.button("Instructions", () -> unfolded = !unfolded)
                .id("fold-instructions")
                .with("aria-expanded", "" + unfolded)
                .add((unfolded ? Icon.UP : Icon.DOWN).tag()),
            Tag.when(
                unfolded,
                () -> Tag.of("div", shown.accept(new BlockTags(page))).scrolling("Instructions")))
        .id("instructions")
        .key(task.id())
        .style("unfolded", unfolded);
  }
}
