package org.sightline.algorithm.search.landmarks;

import java.util.List;
import org.sightline.trace.Step;
import org.sightline.trace.Trace;

/** The landmarks of one map with their tables, and the steps that chose them. Immutable. */
public final class Landmarks implements Trace {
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
  public int size() {
    return steps.size();
  }

  @Override
  public Step step(int index) {
    return steps.step(index);
  }

  @Override
  public int depth(int index) {
    return steps.depth(index);
  }
}
