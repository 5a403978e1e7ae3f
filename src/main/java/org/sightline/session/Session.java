package org.sightline.session;

import org.sightline.scene.overlay.Picture;
import org.sightline.session.course.BookmarkEdits;
import org.sightline.session.course.PenAndSpotlight;
import org.sightline.session.course.Quiz;
import org.sightline.session.course.QuizLayer;
import org.sightline.session.course.Tour;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.MomentLayer;
import org.sightline.session.debugger.Playback;
import org.sightline.session.debugger.PlayerSteering;
import org.sightline.session.document.Document;
import org.sightline.session.document.Edits;
import org.sightline.session.document.Selection;
import org.sightline.session.panes.RaceScores;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.panes.Suggestions;
import org.sightline.session.tools.EditActions;
import org.sightline.session.tools.Tools;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.MapPicture;
import org.sightline.session.view.MapView;
import org.sightline.session.work.FrontEnd;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Tasks;
import org.sightline.topic.decision.DecisionPane;
import org.sightline.topic.graph.TreePane;
import org.sightline.topic.graph.editor.GraphActions;
import org.sightline.topic.graph.editor.GraphEditor;
import org.sightline.topic.search.CloseUp;
import org.sightline.topic.search.panel.SearchComparison;
import org.sightline.world.Scenario;

/**
 * One scenario being edited and debugged: makes the parts and ties them together. A front end draws
 * them and forwards its input to them, all on one thread.
 */
public final class Session {
  private final FrontEnd frontEnd;
  private final Tasks tasks;
  private final Document document;
  private final Selection selection;
  private final Edits edits;
  private final MapView view;
  private final MapPicture picture;
  private final MapInput input;
  private final Debugger debugger;
  private final Playback playback;
  private final PlayerSteering steering;
  private final MomentLayer momentLayer;
  private final CloseUp closeUp;
  private final Tools tools;
  private final EditActions editActions;
  private final GraphEditor graphEditor;
  private final GraphActions graphActions;
  private final Quiz quiz;
  private final Tour tour;
  private final BookmarkEdits bookmarkEdits;
  private final PenAndSpotlight pointing;
  private final SideTabs sideTabs;
  private final Suggestions suggestions;
  private final SearchComparison comparison;
  private final RaceScores race;

  public Session(Scenario first, FrontEnd frontEnd) {
    this.frontEnd = frontEnd;
    Notices notices = frontEnd.notices();
    tasks = new Tasks(frontEnd.background(), notices);
    document = new Document(first);
    selection = new Selection(document);
    edits = new Edits(document, selection, notices, tasks);

    view = new MapView(document);
    picture = new MapPicture(document, view);
    input = new MapInput(document, selection, view, picture);

    debugger = new Debugger(document, selection, frontEnd);
    playback = new Playback(debugger, frontEnd.clock());
    steering = new PlayerSteering(document, selection, notices, debugger, playback);

    quiz = new Quiz(document, selection, notices, debugger, playback);
    tour = new Tour(document, view, debugger, playback, quiz);
    bookmarkEdits = new BookmarkEdits(edits, tour);
    pointing = new PenAndSpotlight(view, input);

    momentLayer = new MomentLayer(document, selection, view, debugger, quiz::hidesAnswers);
    closeUp = new CloseUp(view, debugger, () -> tour.shown().isPresent());
    graphEditor = new GraphEditor(document, edits, view, debugger);
    tools =
        new Tools(
            document,
            edits,
            view,
            input,
            momentLayer::shownAt,
            () -> debugger.moment().frame(),
            graphEditor.tools());
    editActions = new EditActions(document, edits, tools, view);

    graphActions = new GraphActions(edits, editActions, view, debugger);
    sideTabs = new SideTabs(document, selection, playback);
    suggestions = new Suggestions(edits, debugger, playback, quiz.prompt());
    comparison = new SearchComparison(edits, debugger, playback);
    race =
        new RaceScores(
            debugger.shown(),
            sideTabs.row().map(row -> row.chosen() == SideTabs.Kind.RACE),
            frontEnd.background());

    QuizLayer quizLayer = new QuizLayer(debugger, view, quiz);
    picture.addOverlay(quizLayer::hideAnswers);
    picture.addOverlay(momentLayer::sketch);
    picture.addOverlay(tools::sketch);
    picture.addOverlay(pointing::sketch);
    picture.addOverlay(quizLayer::sketch);
    picture.addOverlay(input::sketch);
    input.overrideWhen(pointing.pen()::get, pointing);
    input.overrideWhen(() -> quiz.isOpen().get() || quiz.isCompulsory(), quizLayer);
    input.setHandler(tools);
    input.findNodesBy(point -> Picture.nodeAt(debugger.moment(), view.camera().viewport(), point));
    picture.setSidePanes(
        new TreePane(selection, debugger, playback, quiz.prompt()),
        new DecisionPane(edits, debugger, view, quiz.prompt()));

    // What was said about an edit is untrue once that is undone.
    document
        .redoName()
        .listen(
            (before, now) -> {
              if (!now.isEmpty()) {
                notices.say("");
              }
            });
    document.loaded().onChange(playback::pause);
    document.loaded().onChange(pointing::wipe);
    tour.index().onChange(pointing::wipe);
  }

  /** Stops all that runs by itself. */
  public void close() {
    playback.pause();
    debugger.close();
  }

  public FrontEnd frontEnd() {
    return frontEnd;
  }

  public Tasks tasks() {
    return tasks;
  }

  public Document document() {
    return document;
  }

  public Selection selection() {
    return selection;
  }

  public Edits edits() {
    return edits;
  }

  public MapView view() {
    return view;
  }

  public MapPicture picture() {
    return picture;
  }

  public MapInput input() {
    return input;
  }

  public Debugger debugger() {
    return debugger;
  }

  public Playback playback() {
    return playback;
  }

  public PlayerSteering steering() {
    return steering;
  }

  public MomentLayer momentLayer() {
    return momentLayer;
  }

  public CloseUp closeUp() {
    return closeUp;
  }

  public Tools tools() {
    return tools;
  }

  public EditActions editActions() {
    return editActions;
  }

  public GraphEditor graphEditor() {
    return graphEditor;
  }

  public GraphActions graphActions() {
    return graphActions;
  }

  public Quiz quiz() {
    return quiz;
  }

  public Tour tour() {
    return tour;
  }

  public BookmarkEdits bookmarkEdits() {
    return bookmarkEdits;
  }

  public PenAndSpotlight pointing() {
    return pointing;
  }

  public SideTabs sideTabs() {
    return sideTabs;
  }

  public Suggestions suggestions() {
    return suggestions;
  }

  public SearchComparison comparison() {
    return comparison;
  }

  public RaceScores race() {
    return race;
  }
}
