package org.sightline.window.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import javafx.stage.Stage;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.export.Exports;
import org.sightline.course.export.Framing;
import org.sightline.course.export.Range;
import org.sightline.course.export.TableExport;
import org.sightline.course.export.Worksheets;
import org.sightline.course.export.site.LivePage;
import org.sightline.course.export.site.Site;
import org.sightline.files.AtomicFile;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.SessionState;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.work.Notices;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.setting.Settings;

/** The Export command: asks what and where, then makes it off the window's thread. */
public final class Exporting {
  private final Stage stage;
  private final Session session;

  private final ObservableValue<Theme> theme;
  private final Debugger debugger;
  private final FileActions files;
  private ExportDialog.@Nullable Order last;

  public Exporting(
      Stage stage,
      Commands commands,
      Session session,
      ObservableValue<Theme> theme,
      FileActions files) {
    this.stage = stage;
    this.session = session;

    this.theme = theme;
    debugger = session.debugger();
    this.files = files;
    List<MenuItem> items = files.fileMenu().getItems();
    items.add(
        items.size() - 2,
        commands
            .add("Export…", () -> ask(new ExportDialog(debugger.moment(), theme.getValue(), last)))
            .keys("Shortcut+E")
            .menuItem());
  }

  private void ask(ExportDialog dialog) {
    DialogPlacement.over(stage, dialog)
        .setOnHidden(
            event ->
                Optional.ofNullable(dialog.getResult())
                    .ifPresent(order -> Platform.runLater(() -> askWhere(order))));
    dialog.show();
  }

  private void askWhere(ExportDialog.Order order) {
    last = order;
    switch (order.kind()) {
      case FOLDER_SITE ->
          files.chooseFolder("The folder that holds the lessons").ifPresent(this::askWhereForSite);
      case BUNDLED_SITE -> askWhereForSite(null);
      default ->
          files.chooseToWrite(
              "Export",
              files.stem() + "." + Settings.spelling(order.kind().format),
              file -> export(order, file));
    }
  }

  private void askWhereForSite(@Nullable Path lessons) {
    files
        .chooseFolder("The folder to write the site in")
        .ifPresent(target -> exportSite(lessons, target));
  }

  void exportSite(@Nullable Path lessons, Path target) {
    session
        .tasks()
        .run(
            "Exporting the site",
            progress -> Site.write(lessons, target, null, progress),
            site ->
                files.tell(
                    "The site is ready",
                    "Wrote "
                        + target.resolve("index.html")
                        + ": "
                        + site.holds()
                        + ". Open that file to try it, and copy the whole folder to any static"
                        + " host."
                        + site.remarks().stream()
                            .map(remark -> "\n\n" + StringUtils.capitalize(remark))
                            .collect(Collectors.joining())),
            cause -> files.failure("The site was not exported", cause));
  }

  void export(ExportDialog.Order order, Path file) {
    Scenario scenario = debugger.moment().scenario();
    StudentProgram code = debugger.code();
    LanePosition here = debugger.moment().lanePosition();
    Position frameEnd = Position.endOf(Math.max(1, here.position().frame()));
    Range range = order.kind().isRange() ? order.range() : new Range(here, null, null, null);
    Framing framing =
        new Framing(
            themeOf(order),
            Set.copyOf(session.view().hiddenLayers().get()),
            session.view().framed().orElse(null),
            Framing.USUAL.width(),
            Framing.USUAL.height(),
            order.mapOnly(),
            order.kind().isRange() ? "" : session.quiz().prompt().get());
    LivePage page =
        new LivePage(
            scenario,
            files.stem(),
            files.folder().orElse(null),
            startAt(order.range().from().position()),
            order.plain() ? Theme.PLAIN : null);
    Notices notices = session.frontEnd().notices();
    session
        .tasks()
        .run(
            "Exporting " + file.getFileName(),
            progress -> {
              if (order.kind() == ExportKind.WORKSHEETS) {
                Path key =
                    Worksheets.write(
                        scenario, order.seed(), order.worksheets(), order.features(), file);
                return Wording.count(order.worksheets(), "worksheet")
                    + "; the answers are in "
                    + key.getFileName();
              }
              Exports.Made made =
                  switch (order.kind()) {
                    case PAGE -> page.alone();
                    case TABLE ->
                        TableExport.of(Topics.ALL.debug(scenario, code).at(frameEnd, here.lane()));
                    default ->
                        new Exports(scenario, code, framing, progress)
                            .make(order.kind().format, range);
                  };
              AtomicFile.write(file, made.content());
              return made.holds();
            },
            holds -> notices.say("Wrote " + file.getFileName() + ": " + holds + "."),
            cause -> files.failure("Nothing was exported", cause));
  }

  private Theme themeOf(ExportDialog.Order order) {
    if (order.plain()) {
      return Theme.PLAIN;
    }
    return theme.getValue() == Theme.PLAIN ? Theme.LIGHT : theme.getValue();
  }

  /** A page begins at the start, at a bookmark, or here with the map as it is shown now. */
  private SessionState startAt(Position position) {
    List<Bookmark> bookmarks = session.tour().bookmarks();
    if (position.equals(Position.START)) {
      return SessionState.START;
    }
    for (int i = 0; i < bookmarks.size(); i++) {
      if (LanePosition.of(bookmarks.get(i)).position().equals(position)) {
        return SessionState.at(bookmarks.get(i), i);
      }
    }
    return SessionState.at(
        session.tour().movedHere(Bookmark.DEFAULTS), session.tour().index().get());
  }
}
