package org.sightline.world;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.world.graph.NodeName;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** A teacher's question. With no choices and no cells, Sightline asks what happens next. */
@SettingsRecord
public record Question(
    @Setting(label = "Text", help = "What is asked, if there are choices or cells.") String text,
    @Setting(label = "Choices", help = "From two to six answers to pick from.")
        List<String> choices,
    @Setting(
            label = "Answer",
            help = "Which choice is right, counted from 1.",
            min = 1,
            max = MOST_CHOICES)
        int answer,
    @Setting(
            label = "Cells",
            help = "In place of choices: the cells that are right to click.",
            unit = "cells")
        List<Cell> cells,
    @Setting(
            label = "Nodes",
            help = "The same for a graph: the ids of the nodes that are right to click.")
        List<String> nodes,
    @Setting(label = "Why", help = "The reason, shown once it has been answered.") String why)
    implements QuestionSettings {

  public static final int MOST_CHOICES = 6;
  public static final Question DEFAULTS = new Question("", List.of(), 1, List.of(), List.of(), "");

  public Question {
    choices = List.copyOf(choices);
    cells = List.copyOf(cells);
    nodes = List.copyOf(nodes);
  }

  /** Returns the cells and nodes that are right to click. */
  public List<Place> places() {
    return Stream.<Place>concat(cells.stream(), nodes.stream().map(NodeName::new)).toList();
  }

  public boolean isAutomatic() {
    return choices.isEmpty() && places().isEmpty();
  }

  /** Returns why the question cannot be asked, or nothing if it is sound. */
  Optional<String> flaw() {
    if (isAutomatic()) {
      return text.isBlank()
          ? Optional.empty()
          : Optional.of("a question with \"text\" needs \"choices\" or \"cells\"");
    }
    if (text.isBlank()) {
      return Optional.of("the question's \"text\" is empty");
    }
    if (!choices.isEmpty() && !places().isEmpty()) {
      return Optional.of("a question has \"choices\" or \"cells\", not both");
    }
    if (choices.size() == 1 || choices.size() > MOST_CHOICES) {
      return Optional.of(
          "a question needs from 2 to " + MOST_CHOICES + " \"choices\", not " + choices.size());
    }
    return places().isEmpty() && answer > choices.size()
        ? Optional.of(
            "\"answer\" is " + answer + ", but there are only " + choices.size() + " choices")
        : Optional.empty();
  }
}
