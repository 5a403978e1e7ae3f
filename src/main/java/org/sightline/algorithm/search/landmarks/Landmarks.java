package org.sightline.algorithm.search.landmarks;

import java.util.List;
import java.util.OptionalLong;
import org.sightline.trace.KeptSteps;
import org.sightline.trace.Trace;

/** The landmarks of one map with their tables, and the steps that chose them. Immutable. */
public final class Landmarks implements KeptSteps {
  private final Sites sites;
  private final List<Landmark> all;
  private final Trace steps;
  private final long expanded;

  Landmarks(Sites sites, List<Landmark> all, Trace steps, long expanded) {
    this.sites = sites;
    this.all = all;
    this.steps = steps;
    this.expanded = expanded;
  }

  /** Returns what a landmark is called. The landmark numbered 0 is L1. */
  public static String name(int landmark) {
    return "L" + (landmark + 1);
  }

  public Sites sites() {
    return sites;
  }

  List<Landmark> all() {
    return all;
  }

  public int count() {
    return all.size();
  }

  /** Returns the node on which a landmark stands. */
  public int node(int landmark) {
    return all.get(landmark).node();
  }

  /** Returns the true cost from a landmark to a node, or nothing if there is no route. */
  public OptionalLong costFrom(int landmark, int node) {
    CostTable table = all.get(landmark).outward();
    return table.hasRoute(node) ? OptionalLong.of(table.costs[node]) : OptionalLong.empty();
  }

  /** Returns how many landmarks have been given a place by the end of a step. */
  public int placedBy(int step) {
    // After the first step, each landmark has one step to place it and one to measure it.
    return Math.min(count(), (step + 1) / 2);
  }

  /** Returns how many landmarks have their tables by the end of a step. */
  public int measuredBy(int step) {
    return Math.min(count(), step / 2);
  }

  /** Returns how many nodes were expanded to choose the landmarks and fill their tables. */
  public long expanded() {
    return expanded;
  }

  /** Returns the size of the tables. */
  public long bytes() {
    return count() * bytesEach(sites);
  }

  static long bytesEach(Sites sites) {
    return (long) Long.BYTES * sites.graph().size() * (sites.isSymmetric() ? 1 : 2);
  }

  @Override
  public Trace steps() {
    return steps;
  }
}
