package org.sightline.page.map;

import org.sightline.page.dom.Tag;
import org.sightline.page.panes.BlockTags;
import org.sightline.page.shell.PageView;
import org.sightline.session.tools.Tool;
import org.sightline.session.tools.Tools;

/** The editor's tools, and the options and the hint of the one in use. */
public record ToolBar(PageView page) {
  public Tag tag() {
    Tools tools = page.session.tools();
    Tool inUse = tools.inUse().get();
    return Tag.of(
            "div",
            Tag.div("tools")
                .with("role", "group")
                .with("aria-label", "Tools")
                .add(tools.shown().get().stream().map(tool -> button(tool, tool.equals(inUse))))
                .add(
                    Tag.button("Shift", () -> page.shiftHeld = !page.shiftHeld)
                        .id("hold-shift")
                        .pressed(page.shiftHeld)
                        .style("for-fingers"),
                    Tag.button("Right button", () -> page.rightButton = !page.rightButton)
                        .id("right-button")
                        .pressed(page.rightButton)
                        .style("for-fingers")),
            Tag.div("options sideways", tools.options().accept(new BlockTags(page))),
            Tag.text("p", inUse.hint()).id("tool-hint"))
        .id("editor");
  }

  private Tag button(Tool tool, boolean inUse) {
    Tool.Face face = tool.face();
    return Tag.button(face.name(), () -> page.session.tools().pick(tool))
        .id("tool-" + face.id())
        .with("title", face.name() + " tool (" + face.key() + ")")
        .pressed(inUse);
  }
}
