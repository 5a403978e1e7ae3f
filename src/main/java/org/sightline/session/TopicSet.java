package org.sightline.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.scene.picture.Picture;
import org.sightline.session.question.Predictions;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.world.Scenario;

/** A list of topics, and what they do together: run, draw and ask about any scenario. */
public final class TopicSet {
  private final List<Topic> topics;
  private final Controllers controllers;
  private final Picture picture;
  private final Predictions predictions;

  /** Earlier topics draw under later ones, and their questions are preferred. */
  public TopicSet(Topic... topics) {
    this.topics = List.of(topics);
    controllers = new Controllers(gather(Topic::controllers));
    picture = new Picture(List.copyOf(this.topics), controllers);
    predictions = new Predictions(List.copyOf(this.topics));
  }

  public List<Topic> list() {
    return topics;
  }

  /** Returns what all the topics bring of one kind, in their order. */
  <T> List<T> gather(Function<Topic, List<T>> part) {
    List<T> all = new ArrayList<>();
    topics.forEach(topic -> all.addAll(part.apply(topic)));
    return all;
  }

  public Controllers controllers() {
    return controllers;
  }

  public Picture picture() {
    return picture;
  }

  public Predictions predictions() {
    return predictions;
  }

  /**
   * Returns all the topics' caveats about a moment as one text, which is empty if there are none.
   */
  public String caveat(Moment moment) {
    return String.join(" ", gather(topic -> topic.caveats(moment)));
  }

  public Simulator simulator(Scenario scenario) {
    return simulator(scenario, StudentProgram.NONE);
  }

  /** Tanks that ask for a student's code run {@code code}. */
  public Simulator simulator(Scenario scenario, StudentProgram code) {
    return new Simulator(scenario, controllers, code);
  }

  public Debuggee debug(Scenario scenario) {
    return debug(scenario, StudentProgram.NONE);
  }

  /** Tanks that ask for a student's code run {@code code}. */
  public Debuggee debug(Scenario scenario, StudentProgram code) {
    return picture.board(scenario).debug(scenario, code);
  }
}
