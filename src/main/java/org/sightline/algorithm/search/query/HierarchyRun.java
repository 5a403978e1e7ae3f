package org.sightline.algorithm.search.query;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.AStar;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.hierarchy.Hpa;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.openlist.PlainList;
import org.sightline.algorithm.search.openlist.PriorityList;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.RecordedSide;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.OpenListKind;

/** One search of HPA*: it hands the algorithm an A* for its abstract graph, and counts the work. */
final class HierarchyRun {
  private static final Listing A_STAR = AStar.CODE.variant("A*", Set.of(), noun -> "node");

  private final GridQuery query;
  private final SearchProblem problem;
  private final SearchMemory memory;
  private final PriorityList open;
  private @Nullable RecordedSearch aStar;

  HierarchyRun(GridQuery query, SearchMemory memory) {
    this.query = query;
    this.memory = memory;
    problem = query.problem(false);
    open = query.options().openList() == OpenListKind.HEAP ? memory.heap() : new PlainList();
  }

  SearchResult search(Hierarchy hierarchy) {
    int[] path =
        new Hpa(query, hierarchy, Recorder.OFF).search(null, graph -> aStar(graph, Journal.OFF));
    return resultOf(path).after(workFor(hierarchy));
  }

  RecordedHpa record(RecordedHpa.Clusters clusters, StepLog steps, OptimalBaseline baseline) {
    Recorder recorder = Recorder.on();
    int[] path =
        new Hpa(query, clusters.hierarchy(), recorder)
            .search(clusters.last(), graph -> recordAStar(graph, steps, baseline, recorder));
    return new RecordedHpa(
        clusters,
        recorder.trace(),
        requireNonNull(aStar),
        resultOf(path).after(workFor(clusters.hierarchy())));
  }

  private int[] recordAStar(
      Graph graph, StepLog steps, OptimalBaseline baseline, Recorder recorder) {

    Journal journal = Journal.on(steps, 0, graph.size());
    int[] nodes = aStar(graph, journal);
    aStar =
        new RecordedSearch(
            query,
            A_STAR,
            steps,
            List.of(new RecordedSide(query, problem.on(graph), journal, null)),
            resultOf(nodes),
            baseline);
    recorder.include(RecordedHpa.upToGoal(aStar));
    return nodes;
  }

  private int[] aStar(Graph graph, Journal journal) {
    memory.nodes().restart(journal);
    open.restart(journal);
    SearchRun.breakTies(open, query.options().ties(), node -> node);
    return AStar.search(problem.on(graph), memory.nodes(), open, /* reopen= */ false, journal);
  }

  /** Returns the work of building the clusters, and of measuring any landmarks that give h. */
  private Beforehand workFor(Hierarchy hierarchy) {
    Beforehand clusters = hierarchy.work();
    if (!(problem.heuristic() instanceof LandmarkHeuristic heuristic)) {
      return clusters;
    }
    Landmarks landmarks = heuristic.landmarks();
    return new Beforehand(
        clusters.what() + " and " + Narration.count(landmarks.count(), "landmark"),
        clusters.expanded() + landmarks.expanded(),
        clusters.bytes() + landmarks.bytes());
  }

  private SearchResult resultOf(int[] path) {
    return SearchResult.of(query, path, List.of(open), false);
  }
}
