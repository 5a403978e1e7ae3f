package org.sightline.window.code;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Report;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.session.debugger.Debugger;
import org.sightline.simulation.Moment;
import org.sightline.topic.code.OwnFault;
import org.sightline.topic.code.OwnSearch;
import org.sightline.trace.Narration;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Paragraph;

/** The picked code's errors, what it has printed so far, and what testing it found. */
final class MyCodePane extends ScrollPane {

  private final LoadedCode loaded;
  private final FindMyBug hunt;
  private final Label status = new Paragraph("code-status", "");
  private final ChoiceBox<Challenge> challenge = new ChoiceBox<>();
  private final VBox findings = new VBox(8);
  private final Label printed = new Paragraph("printed", "");

  MyCodePane(
      LoadedCode loaded,
      FindMyBug hunt,
      Debugger debugger,
      Button pick,
      Button findBug,
      Button runHere,
      MenuButton starters) {
    ObservableValue<Moment> moment = Fx.value(debugger.shown());
    this.loaded = loaded;
    this.hunt = hunt;
    setId("my-code");
    setFitToWidth(true);
    findings.setId("findings");
    findBug.setText("Find my bug");
    findBug.getStyleClass().add(Styles.ACCENT);
    pick.setText("Pick a file…");
    printed.getStyleClass().add("source");
    printed.visibleProperty().bind(printed.textProperty().isNotEmpty());
    printed.managedProperty().bind(printed.visibleProperty());
    printed.textProperty().bind(moment.map(OwnSearch::printed));
    Label warning =
        new Paragraph(
            "no-sandbox",
            "Code runs with your rights. Its limits guard against accidents and are no sandbox, so"
                + " pick only code that you trust.");
    warning.getStyleClass().add(Styles.TEXT_MUTED);
    Label here = new Paragraph("on-this-map", "");
    here.textProperty().bind(moment.map(OwnSearch::verdict));
    here.managedProperty().bind(here.textProperty().isNotEmpty());
    runHere.setText("Run it here");
    runHere.visibleProperty().bind(runHere.disabledProperty().not());
    runHere.managedProperty().bind(runHere.visibleProperty());
    challenge.setId("challenge");
    challenge.setAccessibleText("The challenge that Find my bug tests it on");
    challenge.setTooltip(new Tooltip(challenge.getAccessibleText()));
    challenge.getItems().setAll(Challenge.values());
    challenge.valueProperty().bindBidirectional(hunt.challenge());
    challenge.managedProperty().bind(challenge.visibleProperty());
    starters.visibleProperty().bind(loaded.build().isNull());
    starters.managedProperty().bind(starters.visibleProperty());
    VBox page =
        new VBox(
            8,
            new FlowPane(6, 6, findBug, challenge, runHere, pick, starters),
            status,
            faultLink(debugger),
            here,
            printed,
            findings,
            warning);
    page.setPadding(new Insets(8));
    setContent(page);
    Stream.of(loaded.build(), loaded.running(), hunt.report())
        .forEach(shown -> shown.addListener((value, before, now) -> refresh()));
    refresh();
  }

  private static Hyperlink faultLink(Debugger debugger) {
    Hyperlink link = link("");
    link.setId("code-fault");
    link.getStyleClass().add(Styles.DANGER);
    link.textProperty()
        .bind(
            Fx.value(debugger.overview())
                .map(run -> OwnFault.in(run).map(OwnFault::sentence).orElse("")));
    link.visibleProperty().bind(link.textProperty().isNotEmpty());
    link.managedProperty().bind(link.visibleProperty());
    link.setOnAction(
        event ->
            OwnFault.in(debugger.overview().get()).ifPresent(fault -> debugger.go(fault.place())));
    return link;
  }

  private static Hyperlink link(String text) {
    Hyperlink link = new Hyperlink(text);
    link.setWrapText(true);
    link.setMinHeight(USE_PREF_SIZE);
    link.setMnemonicParsing(false);
    return link;
  }

  private void refresh() {
    LoadedCode.Build build = loaded.build().get();
    Report report = hunt.report().get();
    List<Node> parts = findings.getChildren();
    parts.clear();
    challenge.setVisible(build != null && build.source().isBehaviour());
    if (build == null) {
      status.setText("A tank here runs your own code, but none has been picked.");
      return;
    }
    status.setText(
        build.source().name()
            + (build.program() == null
                ? " does not compile."
                : report != null
                    ? ": " + report.summary()
                    : !loaded.running().get()
                        ? " is not running on this map."
                        : build.file() == null
                            ? " is running."
                            : " is running, and runs again when you save it."));
    for (DoesNotCompile.Complaint complaint : build.complaints()) {
      parts.add(styled(new Paragraph("", complaint.toString()), Styles.DANGER));
      if (!complaint.code().isEmpty()) {
        parts.add(styled(new Paragraph("", complaint.code()), "source"));
      }
    }
    if (report != null) {
      report
          .suspicions()
          .forEach(
              suspicion -> parts.add(styled(new Paragraph("", suspicion.sentence()), "suspicion")));
      for (Failure failure : report.failures()) {
        Hyperlink open = link(Narration.unbreakable(failure.sentence()));
        open.setOnAction(event -> hunt.open(failure));
        parts.add(open);
      }
      report
          .adviceAndRemarks()
          .forEach(advice -> parts.add(new Paragraph("", "Advice: " + advice)));
    }
  }

  private static Label styled(Label label, String style) {
    label.getStyleClass().add(style);
    return label;
  }
}
