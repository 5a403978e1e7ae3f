package org.sightline.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sightline.session.course.BookmarkEdits;
import org.sightline.session.course.NotesPanel;
import org.sightline.session.course.PenAndSpotlight;
import org.sightline.session.course.PresenterNotes;
import org.sightline.session.course.Quiz;
import org.sightline.session.course.QuizLayer;
import org.sightline.session.course.ShownPanes;
import org.sightline.session.course.Tour;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.MomentLayer;
import org.sightline.session.debugger.Playback;
import org.sightline.session.debugger.PlayerSteering;
import org.sightline.session.document.Document;
import org.sightline.session.document.Edits;
import org.sightline.session.document.Selection;
import org.sightline.session.menu.Command;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.panes.Suggestions;
import org.sightline.session.properties.PropertiesPanel;
import org.sightline.session.tools.EditActions;
import org.sightline.session.tools.InPlaceEditor;
import org.sightline.session.tools.Tools;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.MapPicture;
import org.sightline.session.view.MapView;
import org.sightline.session.work.FrontEnd;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Tasks;
import org.sightline.simulation.Moment;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;

/**
 * One scenario being edited and debugged: makes the parts and ties them together. A front end draws
 * them and forwards its input to them, all on one thread.
 */
public final class Session {
  private final TopicSet topics;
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
  private final Tools tools;
  private final EditActions editActions;
  private final Quiz quiz;
  private final Tour tour;
  private final BookmarkEdits bookmarkEdits;
  private final PenAndSpotlight pointing;
  private final SideTabs sideTabs;
  private final ShownPanes panes;
  private final Suggestions suggestions;
  private final ControlLinks links;
  private final NotesPanel notes;
  private final InPlaceEditor inPlace;
  private final List<Command> commands;
  private final List<Consumer<Action>> actionWatchers = new ArrayList<>();

  public Session(Scenario first, FrontEnd frontEnd, TopicSet topics) {
    this.topics = topics;
    this.frontEnd = frontEnd;
    Notices notices = frontEnd.notices();
    tasks = new Tasks(frontEnd.background(), notices);
    document = new Document(first);
    selection = new Selection(document);
    edits = new Edits(document, selection, notices, tasks);

    view = new MapView(document, topics.picture());
    debugger = new Debugger(document, selection, frontEnd, topics.picture());
    playback = new Playback(debugger, frontEnd.clock());
    steering = new PlayerSteering(document, selection, notices, debugger, playback);
    quiz =
        new Quiz(
            document,
            selection,
            notices,
            debugger,
            playback,
            topics.picture(),
            topics.predictions());
    picture = new MapPicture(document, view, debugger::moment, () -> quiz.unanswered().isPresent());
    input = new MapInput(document, selection, view, picture, debugger::moment);
    tour = new Tour(document, view, debugger, playback, quiz);
    bookmarkEdits = new BookmarkEdits(edits, tour);
    pointing = new PenAndSpotlight(view, input);
    momentLayer = new MomentLayer(document, selection, view, debugger, quiz::hidesAnswers);
    inPlace = new InPlaceEditor(document, edits);
    tools =
        new Tools(
            document, edits, view, input, momentLayer::shownAt, () -> debugger.moment().frame());
    editActions = new EditActions(document, edits, tools, view);
    sideTabs = new SideTabs(document, selection, playback, view.board());
    panes = new ShownPanes(document, tour, quiz, debugger, playback, sideTabs);
    suggestions = new Suggestions(selection, debugger, playback, topics.picture(), quiz.prompt());
    links = new ControlLinks(this);
    notes = new NotesPanel(document, quiz, links);
    connectParts();
    sideTabs.addAll(List.of(notes));
    tools.addAll(topics.gather(topic -> topic.tools(this)));
    sideTabs.addAll(
        List.of(
            new PropertiesPanel(document, selection, debugger.shown().map(Moment::lane), notices)));
    sideTabs.addAll(topics.gather(topic -> topic.panels(this)));

    suggestions.addAll(topics.gather(topic -> topic.suggestions(this)));
    commands = topics.gather(topic -> topic.commands(this));
    topics.list().forEach(topic -> topic.attach(this));
  }

  private void connectParts() {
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
    panes.showing(Bookmark.Pane.DIAGRAM).listen((before, shown) -> picture.showDiagram(shown));

    // What was said about an edit is untrue once that is undone.
    document
        .redoName()
        .listen(
            (before, now) -> {
              if (!now.isEmpty()) {
                frontEnd.notices().say("");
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

  /** Tells the watcher of each action that the user asks for, just before the action is done. */
  public void beforeEachAction(Consumer<Action> watcher) {
    actionWatchers.add(watcher);
  }

  void announce(Action action) {
    actionWatchers.forEach(watcher -> watcher.accept(action));
  }

  public TopicSet topics() {
    return topics;
  }

  /** The topics' commands. */
  public List<Command> commands() {
    return commands;
  }

  public Optional<Command> command(String id) {
    return commands.stream().filter(command -> command.id().equals(id)).findFirst();
  }

  public ControlLinks links() {
    return links;
  }

  public NotesPanel notes() {
    return notes;
  }

  public InPlaceEditor inPlace() {
    return inPlace;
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

  public Tools tools() {
    return tools;
  }

  public EditActions editActions() {
    return editActions;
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

  /**
   * Returns what a search gives up at the moment shown. While a question waits, that could be its
   * answer.
   */
  public String caveat() {
    return quiz.isCompulsory() || quiz.unanswered().isPresent()
        ? ""
        : topics.caveat(debugger.moment());
  }

  public ShownPanes panes() {
    return panes;
  }

  public PresenterNotes presenterNotes() {
    return new PresenterNotes(document, tour, quiz, notes);
  }

  public Suggestions suggestions() {
    return suggestions;
  }
}
