package org.sightline.page.map;

import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.page.dom.Fields;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Shell;
import org.sightline.session.observe.Variable;
import org.sightline.session.tools.PaintMode;
import org.sightline.session.tools.Tool;
import org.sightline.session.tools.ToolOption;
import org.sightline.session.tools.Tools;

/** The editor's tools, and the options and the hint of the one in use. */
public record ToolBar(Shell shell) {
  public Tag tag() {
    Tools tools = shell.session.tools();
    Tool inUse = tools.inUse().get();
    return Tag.of(
            "div",
            Tag.div("tools")
                .with("role", "group")
                .with("aria-label", "Tools")
                .add(tools.shown().get().stream().map(tool -> button(tool, tool.equals(inUse)))),
            Tag.div("options sideways")
                .add(inUse.options().stream().map(ToolBar::option))
                .add(
                    Tag.button("Shift", () -> shell.shiftHeld = !shell.shiftHeld)
                        .id("hold-shift")
                        .pressed(shell.shiftHeld)
                        .style("for-fingers"),
                    Tag.button("Right button", () -> shell.rightButton = !shell.rightButton)
                        .id("right-button")
                        .pressed(shell.rightButton)
                        .style("for-fingers")),
            Tag.text("p", inUse.hint().get()).id("tool-hint"))
        .id("editor");
  }

  private Tag button(Tool tool, boolean inUse) {
    Tool.Face face = tool.face();
    return Tag.button(face.name(), () -> shell.session.tools().pick(tool))
        .id("tool-" + face.id())
        .with("title", face.name() + " tool (" + face.key() + ")")
        .pressed(inUse);
  }

  private static void set(ToolOption.Count count, String typed) {
    int number = NumberUtils.toInt(typed.strip(), count.value().get());
    count.set().accept(Math.max(0, Math.min(count.most(), number)));
  }

  private static Tag option(ToolOption option) {
    Tag control;
    if (option instanceof ToolOption.Button button) {
      control = Tag.button(button.label(), button.action());
    } else if (option instanceof ToolOption.Switch flag) {
      control = Tag.checkbox(flag.label(), flag.on().get(), flag.flip());
    } else if (option instanceof ToolOption.Menu menu) {
      List<ToolOption.Choice> choices = menu.choices().get();
      control =
          Tag.select(
                  menu.label().get(),
                  choices.stream().map(ToolOption.Choice::label).toList(),
                  -1,
                  i -> choices.get(i).action().run())
              .with("title", menu.help());
    } else if (option instanceof ToolOption.Count count) {
      control =
          Tag.of(
              "label",
              Tag.plain(count.label()),
              Fields.of("" + count.value().get(), typed -> set(count, typed))
                  .with("inputmode", "numeric")
                  .with("title", count.help()));
    } else {
      Variable<PaintMode> chosen = ((ToolOption.Modes) option).chosen();
      List<PaintMode> modes = List.of(PaintMode.values());
      control =
          Tag.select(
              "Way to paint",
              modes.stream().map(mode -> mode.label).toList(),
              modes.indexOf(chosen.get()),
              i -> chosen.set(modes.get(i)));
    }
    return Tag.of("fieldset", control.id(option.id())).enabled(option.enabled().get());
  }
}
