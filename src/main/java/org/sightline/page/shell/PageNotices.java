package org.sightline.page.shell;

import java.util.ArrayList;
import java.util.List;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.FrameLoop;
import org.sightline.page.dom.Tag;
import org.sightline.session.work.Job;
import org.sightline.session.work.Notices;
import org.sightline.world.Wording;

/**
 * Short messages and the progress of long work, over the map; and problems, which stay until
 * dismissed.
 */
public final class PageNotices implements Notices {
  private static final double READING_SECONDS = 6;

  /** Work that ends sooner than this would only make the bar flicker. */
  private static final double PATIENCE_MILLIS = 300;

  private final FrameLoop loop;
  private final List<Bar> bars = new ArrayList<>();
  private String message = "";
  private String problem = "";
  private Job fading = Job.NONE;

  public PageNotices(FrameLoop loop) {
    this.loop = loop;
  }

  @Override
  public void say(String text) {
    message = text;
    fading.cancel();
    fading = loop.after(READING_SECONDS, () -> message = "");
    loop.request();
  }

  public void complain(String text) {
    problem = Wording.visible(text);
    loop.request();
  }

  @Override
  public Progress begin(String what, Runnable cancel) {
    Bar bar = new Bar(what, cancel);
    bars.add(bar);
    return bar;
  }

  public Tag tag() {
    return Tag.div(
            "notices",
            Tag.text("p", message)
                .id("notice")
                .style("silent", message.isEmpty())
                .with("role", "status"))
        .add(
            bars.stream()
                .filter(bar -> Browser.milliseconds() - bar.begun > PATIENCE_MILLIS)
                .map(Bar::tag));
  }

  public Tag problem() {
    return Tag.when(
        !problem.isEmpty(),
        () ->
            Tag.div(
                    "strip",
                    Tag.text("p", problem),
                    Tag.button("", () -> problem = "").add(Icon.CLOSE.tag()).named("Dismiss"))
                .id("problem")
                .with("role", "alert"));
  }

  private final class Bar implements Progress {
    private final double begun = Browser.milliseconds();
    private final Runnable cancel;
    private String text;
    private double share = Double.NaN;

    Bar(String text, Runnable cancel) {
      this.text = text;
      this.cancel = cancel;
    }

    @Override
    public void update(String what) {
      text = what;
    }

    @Override
    public void update(double done) {
      share = done;
    }

    @Override
    public void end() {
      bars.remove(this);
    }

    Tag tag() {
      Tag bar = Tag.of("progress").with("aria-label", text);
      return Tag.div(
          "progress",
          Tag.text("span", text),
          Double.isNaN(share) ? bar : bar.with("value", "" + share),
          Tag.button("Cancel", cancel).id("cancel-work"));
    }
  }
}
